"""Telling whoever started the box how phones reach it."""

from companion.system.pages import Pages


def print_links(pages: Pages, *, with_host_code: bool = True) -> None:
    host = pages.host_link if with_host_code else "its code is in the box's menu, under Phones and TV"
    print(f"Phones and TV: {pages.join_link}\nHost page:     {host}", flush=True)
