"""The prompt's words, for the page's command line."""

from collections.abc import Container

from delvekit.play import telling
from delvekit.play.language import Choose, Command, Go, in_turn, next_in_turn, understand
from delvekit.play.session import Session
from delvekit.web import messages as m


def understood(session: Session, typed: m.Typed, may_ask: Container[str] = telling.ANSWERS) -> m.Understood:
    first, *later = in_turn(session, typed.line)
    meaning = next_in_turn(session, first) if typed.is_sequel else understand(session, first)
    rest = ". ".join(later)
    match meaning:
        case Choose():
            return m.Understood(action=meaning.action.id, values=meaning.values, rest=rest)
        case Go():
            return m.Understood(place=meaning.place, rest=rest)
        case Command("again"):
            return m.Understood(action=session.last_choice().id, rest=rest)
        case Command(name) if name in telling.ANSWERS and name in may_ask:
            return m.Understood(lines=list(telling.ANSWERS[name](session, meaning.rest)))
        case _:
            return m.Understood(command=f"{meaning.name} {meaning.rest}".strip())
