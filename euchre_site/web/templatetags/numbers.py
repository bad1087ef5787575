from django import template

register = template.Library()


@register.filter
def signed(number: float | None, places: int = 0) -> str:
    """With a real minus sign, since a hyphen is easy to miss on a phone."""
    if number is None:
        return "…"
    sign = "+" if round(number, places) else ""
    return f"{number:{sign}z.{places}f}".replace("-", "−")
