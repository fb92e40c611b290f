"""`python -m cribbage.protocol`: writes the page's types and lists into web/generated/protocol."""

from cribbage.site.page_types import write_page_types

write_page_types()
