from django import template

from euchre_site.learn.leaks import own_puzzles

register = template.Library()


@register.simple_tag(takes_context=True)
def own_puzzles_due(context: template.RequestContext) -> int:
    """`{% own_puzzles_due as due %}`, for the viewer."""
    return own_puzzles.count_due(context.request.user.pk)
