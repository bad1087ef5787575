from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "euchre_site.clubs"

    def ready(self) -> None:
        """Registers its personal data, and what each of its parts listens for."""
        import euchre_site.clubs.house.receivers
        import euchre_site.clubs.nights.receivers
        import euchre_site.clubs.personal_data
        import euchre_site.clubs.privacy
        import euchre_site.clubs.roster.receivers
        import euchre_site.clubs.table.receivers  # noqa: F401
