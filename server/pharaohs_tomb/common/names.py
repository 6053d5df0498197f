"""Names: made-up ones, and the check on typed ones."""

import secrets
import unicodedata

import regex

from .limits import MOST_NAME_LETTERS
from .refusals import Invalid

# Room for emoji and combining marks, but not for towers of them.
_MAX_CODE_POINTS = 160
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\U0001d159]")
_ORNAMENT = regex.compile(r"[\p{Z}\p{P}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]")

# The Russian nouns are all masculine, to agree with any of the adjectives.
_WORDS = {
    "en": (
        "Amber Azure Bold Bright Calm Clever Copper Daring Gentle Golden Ivory Jade Keen Lucky Merry Noble "
        "Quiet Royal Silver Sunny Swift Velvet Wise Witty",
        "Antelope Camel Cat Cheetah Cobra Crane Falcon Fennec Gazelle Heron Hoopoe Ibis Jackal Kestrel "
        "Leopard Lion Lotus Oryx Owl Pelican Scarab Scribe Sphinx Swallow",
    ),
    "ru": (
        "Быстрый Бодрый Весёлый Гордый Добрый Золотой Зоркий Лазурный Ловкий Лунный Медный Меткий Мудрый "
        "Отважный Песчаный Смелый Солнечный Спокойный Тихий Храбрый Царский Чуткий Янтарный Ясный",
        "Аист Барс Бегемот Верблюд Гепард Журавль Зодчий Ибис Кот Лев Леопард Лотос Мангуст Орёл Орикс "
        "Пеликан Писец Скарабей Сокол Странник Сфинкс Фенек Феникс Филин",
    ),
}


def made_up_name(language: str | None) -> str:
    words = _WORDS.get((language or "").strip().lower()[:2], _WORDS["en"])
    return " ".join(secrets.choice(choices.split()) for choices in words)


def is_made_up(name: str) -> bool:
    first, _, second = name.partition(" ")
    return any(first in firsts.split() and second in seconds.split() for firsts, seconds in _WORDS.values())


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text.strip())
    if not name:
        raise Invalid("The name is empty.", code="name_empty")
    if len(name) > _MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > MOST_NAME_LETTERS:
        raise Invalid(f"The name is longer than {MOST_NAME_LETTERS} characters.", code="name_too_long")
    if _CONTROL.search(name):
        raise Invalid("The name has a line break or another control character.", code="name_control")
    if not _VISIBLE.search(name):
        raise Invalid("The name has no visible character.", code="name_invisible")
    return name


def skeleton_of(name: str) -> str:
    """The same for names that differ only in case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return _ORNAMENT.sub("", plain) or plain
