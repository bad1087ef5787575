"""What the club's page says about the viewer's personal link."""

from django import template

from euchre_site.clubs.roster import links

register = template.Library()
register.simple_tag(links.way_in, name="way_in")
