"""What the bench's web pages share. Each needs no other file."""

from collections.abc import Iterable, Sequence
from html import escape

from delvekit.lab.plots import ACCENT, INK

STYLE = f"""
body {{ max-width: 50rem; margin: 2rem auto; padding: 0 1rem; background: #f8f0dc; color: {INK};
        font: 17px/1.5 Georgia, serif; overflow-wrap: break-word }}
h1 {{ margin-bottom: 0; font-weight: normal; line-height: 1.2 }}
h2 {{ margin-top: 2rem; border-bottom: 1px solid #c2ab80; color: {ACCENT}; font-size: 1.2rem }}
img {{ display: block; width: 100%; max-width: 34rem; margin: 1rem auto 0 }}
dl {{ display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .6rem }}
dl div {{ padding: .6rem .9rem; border: 1px solid #c2ab80; border-radius: 4px; background: #fffaee }}
dd {{ margin: 0; font-size: .9rem }}
dd b {{ display: block; font-size: 1.8rem; line-height: 1.3 }}
table {{ width: 100%; border-collapse: collapse }}
th, td {{ padding: .25rem .4rem; border-bottom: 1px dotted #c2ab80; text-align: right; vertical-align: top }}
tr > :first-child {{ text-align: left; overflow-wrap: anywhere; min-width: 6.5em }}
@media (max-width: 30rem) {{ table {{ font-size: .8rem }} }}
pre {{ padding: .6rem .9rem; border: 1px solid #c2ab80; background: #fffaee; white-space: pre-wrap }}
summary {{ cursor: pointer }}
ul {{ columns: 15rem; margin: .3rem 0 }}
"""


def page(title: str, sections: Iterable[str]) -> str:
    title, body = escape(title), "\n".join(sections)
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{title}</title>'
    return f'<!doctype html><html lang="en">{head}<style>{STYLE}</style><main><h1>{title}</h1>{body}</main></html>\n'


def paragraph(*sentences: str) -> str:
    return f"<p>{escape(' '.join(sentences))}</p>"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    top = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    lines = ("".join(f"<td>{escape(str(value))}</td>" for value in row) for row in rows)
    return f"<table><tr>{top}</tr>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
