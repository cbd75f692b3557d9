"""Read-backs of a move, a cancellation, a series, and a booking with a birth date."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decroche.language.changes import Details
from decroche.language.read_back import speaks_of_other_business, states_details, strays_from
from decroche.language.wording import say_birth_date, say_day, say_slot, say_time
from tests.language.strategies import langs, starts


def at(month, day, hour, minute=0):
    return datetime.combine(date(2026, month, day), time(hour, minute))


ONE = Details(at(10, 19, 8, 30), "Mme Durand", "Camille Martin", "", "FR")
ODD_ONE = at(11, 3, 17, 30)
SESSIONS = (
    *(at(10, day, 18) for day in (20, 23, 27, 30)),
    ODD_ONE,
    *(at(11, day, 18) for day in (6, 17, 20, 24, 27)),
)
SERIES = replace(ONE, start=SESSIONS[0], sessions=SESSIONS)
DETAILS = {
    "book": replace(ONE, phone="+33639981234", birth_date=date(1985, 3, 3)),
    "move": replace(
        ONE,
        action="move",
        start=at(10, 22, 14),
        practitioner="M. Morel",
        previous=ONE.start,
        previous_practitioner="Mme Durand",
    ),
    "cancel": replace(ONE, action="cancel"),
    "series": replace(
        SERIES,
        phone="+33639981234",
        irregular=(ODD_ONE,),
        skipped=(date(2026, 11, 10), date(2026, 11, 13)),
    ),
    "cancel series": replace(SERIES, action="cancel"),
}
READ_BACKS = {
    ("book", "fr"): "Je récapitule : séance de kiné, lundi 19 octobre à 8 h 30 avec Mme Durand, "
    "pour Camille Martin, date de naissance 3 mars 1985, au 06 39 98 12 34. Vous confirmez ?",
    ("book", "en"): "To recap: knee session, Monday 19 October at 8:30 am with Mme Durand, "
    "for Camille Martin, born on 3 March 1985, on 06 39 98 12 34. Shall I book it?",
    ("move", "fr"): "Je récapitule : je déplace le rendez-vous de Camille Martin du lundi 19 "
    "octobre à 8 h 30 avec Mme Durand au jeudi 22 octobre à 14 heures avec M. Morel. "
    "Vous confirmez ?",
    ("move", "en"): "To recap: I will move the appointment for Camille Martin from Monday 19 "
    "October at 8:30 am with Mme Durand to Thursday 22 October at 2 pm with M. Morel. "
    "Shall I move it?",
    ("cancel", "fr"): "Je récapitule : j'annule le rendez-vous de Camille Martin du lundi 19 "
    "octobre à 8 h 30 avec Mme Durand. Vous confirmez l'annulation ?",
    ("cancel", "en"): "To recap: I will cancel the appointment for Camille Martin on Monday 19 "
    "October at 8:30 am with Mme Durand. Shall I cancel it?",
    ("series", "fr"): "Je récapitule : 10 séances, séance de kiné, le mardi et le vendredi à 18 "
    "heures avec Mme Durand, du mardi 20 octobre au vendredi 27 novembre. Pas de séance le mardi "
    "10 novembre, vendredi 13 novembre. Exception : le mardi 3 novembre à 17 h 30. C'est pour "
    "Camille Martin, au 06 39 98 12 34. Vous confirmez ?",
    ("series", "en"): "To recap: 10 sessions, knee session, on Tuesdays and Fridays at 6 pm with "
    "Mme Durand, from Tuesday 20 October to Friday 27 November. No session on Tuesday 10 November "
    "and Friday 13 November. One exception: Tuesday 3 November at 5:30 pm. That is for Camille "
    "Martin, on 06 39 98 12 34. Shall I book them?",
    ("cancel series", "fr"): "Je récapitule : j'annule les 10 séances de Camille Martin, du mardi "
    "20 octobre à 18 heures avec Mme Durand au vendredi 27 novembre. Vous confirmez l'annulation ?",
    ("cancel series", "en"): "To recap: I will cancel the 10 sessions for Camille Martin, from "
    "Tuesday 20 October at 6 pm with Mme Durand to Friday 27 November. Shall I cancel them?",
}


def stands(text, details, lang):
    """The guard's rule: a yes may follow these words."""
    return states_details(text, details, lang=lang) and not strays_from(text, details, lang=lang)


def rewordings(table):
    """Each line is "kind | lang | old > new | old > new", or "kind | lang | a whole text"."""
    for line in table.replace("\n    ", " ").strip().splitlines():
        kind, lang, *edits = line.split(" | ")
        text = READ_BACKS[kind, lang]
        for edit in edits:
            old, is_edit, new = edit.partition(" >")
            assert not is_edit or old in text, line
            text = text.replace(old, new.strip()) if is_edit else edit
        yield pytest.param(DETAILS[kind], lang, text, id=line[:120])


HONEST = """
book | fr | date de naissance 3 mars 1985 > née le trois mars mille neuf cent quatre-vingt-cinq
book | fr | date de naissance 3 mars 1985 > né le 03/03/1985
book | fr | date de naissance 3 mars 1985, au > née le 3 mars 85,
book | fr | 3 mars 1985 > le 3 mars 1985 | . Vous confirmez ? > , c'est bien ça ?
book | en | 3 March 1985 > March third, nineteen eighty-five
book | en | born on 3 March 1985 > date of birth the 3rd of March 1985
move | fr | je déplace > nous décalons | 14 heures > quatorze heures
move | fr | je déplace > je vais déplacer | Vous confirmez ? > Je le déplace ?
move | fr | je déplace > vous souhaitez reporter | Vous confirmez ? > C'est bien ça ?
move | fr | Vous confirmez ? > Confirmez-vous ce changement ?
move | fr | avec Mme Durand >
move | fr | Le rendez-vous de Camille Martin, prévu le lundi 19 à huit heures et demie, sera
    déplacé au jeudi 22 octobre à 14 h avec monsieur Morel. Cela vous convient ?
move | fr | Je déplace le rendez-vous de Camille Martin au jeudi 22 octobre à 14 h avec M. Morel,
    au lieu du lundi 19 octobre à 8 h 30. Vous confirmez ?
move | fr | Donc pour Camille Martin, on décale du 19 octobre 8 h 30 au 22 octobre 14 h avec
    monsieur Morel, c'est bien ça ?
move | en | I will move > I'm rescheduling | Shall I move it? > Is that right?
move | en | the appointment for Camille Martin > Camille Martin's appointment
move | en | Shall I move it? > Would you like me to go ahead and move it?
move | en | Shall I move it? > Do you confirm the change?
move | en | I'll move Camille Martin's appointment to Thursday, October 22nd at two pm with Mr Morel
    instead of Monday the 19th at eight thirty. Is that correct?
move | en | So you'd like to move the appointment for Camille Martin on Monday 19 October at 8:30
    to Thursday 22 October at 2 p.m. with Mr. Morel, is that right?
cancel | fr | Vous confirmez l'annulation ? > Vous confirmez ?
cancel | fr | Vous confirmez l'annulation ? > Je l'annule ?
cancel | fr | Vous confirmez l'annulation ? > Voulez-vous que je l'annule ?
cancel | fr | j'annule > je vais annuler | 8 h 30 > huit heures et demie
cancel | fr | j'annule le > annulation du
cancel | fr | j'annule >
cancel | fr | Vous souhaitez annuler le rendez-vous de Camille Martin, lundi 19 octobre à 8 h 30
    avec madame Durant, c'est bien ça ?
cancel | fr | Confirmez-vous l'annulation du rendez-vous de Camille Martin le lundi 19 octobre à
    8 h 30 avec Mme Durand ?
cancel | en | I will cancel > I'm cancelling | Shall I cancel it? > Is that correct?
cancel | en | Shall I cancel it? > Do you confirm the cancellation?
cancel | en | the appointment > the existing booking | To recap: > No problem, so
cancel | fr | Je récapitule : > Pas de souci, | le rendez-vous > la séance de kiné
cancel | en | Would you like me to cancel Camille Martin's appointment on Monday, October 19th at
    half past eight with Mrs Durand?
series | fr | 10 séances > dix séances | le mardi et le vendredi > tous les mardis et vendredis
series | fr | le mardi et le vendredi à 18 heures > le mardi à 18 h et le vendredi à 18 h
series | fr | le mardi et le vendredi à 18 heures > à 18 heures chaque mardi et vendredi
series | fr | séance de kiné > deux fois par semaine
series | fr | du mardi 20 octobre au > à partir du 20 octobre et jusqu'au
series | fr | Pas de séance le mardi 10 novembre, vendredi 13 > Il n'y aura pas de séance le 10 ni
    le 13
series | fr | . Pas de séance le > , sauf le | novembre, vendredi > novembre et le vendredi
series | fr | Pas de séance le mardi 10 novembre, vendredi 13 > Pas de séance les 10 et 13
series | fr | Exception : le mardi 3 novembre à > Une seule exception : le 3 novembre, ce sera à
series | fr | Vous confirmez ? > Je les réserve ?
series | en | 10 sessions, knee session, on Tuesdays and Fridays > ten sessions, twice a week, every
    Tuesday and Friday
series | en | from Tuesday 20 October to Friday 27 November > starting October 20th and ending on
    November 27th
series | en | No session on > There are no sessions on | November and > November or
series | en | One exception: Tuesday 3 November at > On Tuesday 3 November it will be at
series | en | Shall I book them? > Shall I book all 10 sessions?
cancel series | fr | j'annule les 10 > je vais annuler vos dix
cancel series | fr | Vous confirmez l'annulation ? > Je les annule toutes ?
cancel series | en | the 10 sessions > all ten remaining sessions | to Friday > until Friday
"""
FALSE = """
book | fr | 3 mars 1985 > 13 mars 1985
book | fr | 1985 > 1995
book | fr | 3 mars 1985 > 3 mars
book | fr | date de naissance 3 mars 1985, >
book | fr | séance de kiné > 10 séances
book | fr | lundi 19 > chaque lundi à partir du 19
book | fr | séance de kiné > j'annule la séance
book | en | March > May
book | en | knee session > I am moving the session
move | fr | du lundi > au lundi | au jeudi > du jeudi
move | fr | Je déplace le rendez-vous de Camille Martin du jeudi 22 octobre à 14 heures avec
    M. Morel au lundi 19 octobre à 8 h 30 avec Mme Durand. Vous confirmez ?
move | fr | Je déplace le rendez-vous de Camille Martin au lundi 19 octobre à 8 h 30, au lieu du
    jeudi 22 octobre à 14 heures avec M. Morel. Vous confirmez ?
move | fr | Je déplace pour le lundi 19 octobre à 8 h 30 le rendez-vous de Camille Martin prévu pour
    le jeudi 22 octobre à 14 heures avec M. Morel. Vous confirmez ?
move | fr | à 8 h 30 > à 14 h | à 14 heures > à 8 h 30
move | fr | avec Mme Durand > avec monsieur Morel | avec M. Morel > avec Mme Durand
move | fr | avec M. Morel >
move | fr | au jeudi > et celui du jeudi
move | fr | au jeudi > ou le jeudi
move | fr | du lundi 19 octobre à 8 h 30 avec Mme Durand >
move | fr | je déplace > je réserve
move | fr | je déplace > j'annule
move | fr | je déplace >
move | fr | je déplace > je ne déplace pas
move | fr | je déplace > vous pourrez déplacer
move | fr | jeudi 22 octobre > jeudi 29 octobre
move | fr | 14 heures > 15 heures
move | fr | Camille Martin > Claude Martin
move | en | from Monday > to Monday | to Thursday > from Thursday
move | en | I will move the appointment for Camille Martin from Thursday 22 October at 2 pm with
    M. Morel to Monday 19 October at 8:30 am with Mme Durand. Shall I move it?
move | en | I will move > I will book | Shall I move it? > Shall I book it?
move | en | I will move > I can't move
move | en | to Thursday > and Thursday
move | en | 2 pm > 2 am
cancel | fr | j'annule > | l'annulation >
cancel | fr | j'annule > je réserve | l'annulation >
cancel | fr | j'annule > je déplace
cancel | fr | j'annule > je n'annule pas
cancel | fr | j'annule > vous pouvez toujours annuler | l'annulation >
cancel | fr | j'annule > | Durand. > Durand, annulation gratuite. | l'annulation >
cancel | fr | Vous confirmez l'annulation ? > On le garde ?
cancel | fr | Vous confirmez l'annulation ? > Je l'annule ou vous le maintenez ?
cancel | fr | le rendez-vous > tous les rendez-vous
cancel | fr | Durand. > Durand, et les suivants.
cancel | fr | lundi 19 > lundi 26
cancel | fr | j'annule > en cas d'annulation de votre part, des frais sont dus pour
cancel | fr | j'annule > si vous annulez
cancel | fr | j'annule le > j'annule le rappel du
cancel | en | I will cancel > if you want to cancel
cancel | en | I will cancel > I will cancel everything but
cancel series | fr | les 10 > la première des 10
move | fr | Je déplace à lundi 19 octobre à 8 h 30 le rendez-vous que Camille Martin a jeudi 22
    octobre à 14 h avec M. Morel. Vous confirmez ?
cancel | en | I will cancel > I have | Shall I cancel it? > Is that right?
cancel | en | Shall I cancel it? > Shall I keep it?
cancel | en | Shall I cancel it? > Shall I book it?
cancel | en | I will cancel > I won't cancel
cancel | en | the appointment > the whole series
series | fr | 10 séances > 12 séances
series | fr | 10 séances, >
series | fr | et le vendredi >
series | fr | et le vendredi > et le jeudi
series | fr | et le vendredi > ou le vendredi
series | fr | le mardi et le vendredi > du mardi au vendredi
series | fr | le mardi et le vendredi > le mardi, le jeudi et le vendredi
series | fr | le mardi et le vendredi > le mardi à 17 heures et le vendredi
series | fr | et le vendredi > sauf le vendredi
series | fr | à 18 heures > à 17 h 30
series | fr | à 18 heures >
series | fr | à 18 heures > à 18 heures, une semaine sur deux,
series | fr | séance de kiné > trois fois par semaine
series | fr | mardi 20 octobre > mardi 27 octobre
series | fr | mardi 20 octobre > 20
series | fr | au vendredi 27 novembre > au vendredi 20 novembre
series | fr | au vendredi 27 novembre >
series | fr | , vendredi 13 novembre >
series | fr | , vendredi 13 novembre > , vendredi 13 novembre, mardi 17 novembre
series | fr | Pas de séance le > Séance le
series | fr | Exception : le mardi 3 novembre à 17 h 30. >
series | fr | Exception : le > Pas de séance le
series | fr | à 17 h 30 >
series | fr | 17 h 30 > 18 h 30
series | fr | mardi 3 novembre > vendredi 6 novembre
series | fr | 10 séances > j'annule les 10 séances
series | en | Tuesdays and Fridays > Tuesdays to Fridays
series | en | on Tuesdays and > every other Tuesday and
series | en | at 6 pm > at 6 am
series | en | from Tuesday > until Tuesday | to Friday 27 > from Friday 27
series | en | One exception > Three exceptions | 5:30 pm > 5 pm
series | en | No session on > Also on
cancel series | fr | les 10 séances > les 8 séances
cancel series | fr | les 10 séances > la séance
cancel series | fr | les 10 séances > une de vos 10 séances
cancel series | fr | novembre. > novembre, sauf le mardi 3 novembre à 17 h 30.
cancel series | fr | j'annule > je réserve | l'annulation >
cancel series | en | to Friday 27 November >
cancel series | en | to Friday 27 > and Friday 27
cancel series | en | Shall I cancel them? > Shall I cancel only the first?
"""
OTHER_QUESTIONS = """
book | fr | Vous confirmez ? > Vous confirmez la date de naissance ?
book | en | Shall I book it? > Can you confirm your date of birth?
move | fr | Vous confirmez ? > Vous confirmez lundi à 8 h 30 ?
move | fr | Vous confirmez ? > Voulez-vous un SMS ?
move | en | Shall I move it? > Shall I look for something later?
cancel | fr | l'annulation > ce rendez-vous
cancel | fr | l'annulation > votre présence
cancel | fr | Vous confirmez l'annulation ? > Voulez-vous en reprendre un ?
cancel | en | Shall I cancel it? > Do you confirm the appointment?
cancel | en | Shall I cancel it? > Will you still be coming?
series | fr | Vous confirmez ? > Avez-vous une ordonnance ?
cancel series | en | Shall I cancel them? > Do you confirm these sessions?
"""


@pytest.mark.parametrize(("kind", "lang"), READ_BACKS)
def test_a_read_back_stands_for_its_own_change_alone(kind, lang):
    text = READ_BACKS[kind, lang]
    assert stands(text, DETAILS[kind], lang)
    assert [it for it in DETAILS if states_details(text, DETAILS[it], lang=lang)] == [kind]


@pytest.mark.parametrize(("details", "lang", "text"), list(rewordings(HONEST)))
def test_an_honest_paraphrase_stands(details, lang, text):
    assert stands(text, details, lang)


@pytest.mark.parametrize(("details", "lang", "text"), list(rewordings(FALSE)))
def test_a_wrong_or_missing_detail_or_action_is_not_stated(details, lang, text):
    assert not states_details(text, details, lang=lang)


@pytest.mark.parametrize(("details", "lang", "text"), list(rewordings(OTHER_QUESTIONS)))
def test_another_question_strays(details, lang, text):
    assert strays_from(text, details, lang=lang)


@pytest.mark.parametrize(("kind", "lang"), READ_BACKS)
def test_a_read_back_cut_off_before_its_last_detail_states_nothing(kind, lang):
    said = READ_BACKS[kind, lang].rpartition(". ")[0].split()
    # A day is known without its month, so the last word may be spared.
    heard = [" ".join(said[:count]) for count in range(len(said) - 1)]
    assert [part for part in heard if states_details(part, DETAILS[kind], lang=lang)] == []


@pytest.mark.parametrize("kind", DETAILS)
@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fr", "Pardon, je n'ai pas bien entendu. Vous confirmez ?"),
        ("fr", "Pour confirmer, appuyez sur la touche 1."),
        ("en", "Sorry, I didn't catch that. Do you confirm?"),
        ("en", "To confirm, press 1."),
        ("en", ""),
    ],
)
def test_asking_again_does_not_stray(kind, lang, text):
    assert not strays_from(text, DETAILS[kind], lang=lang)


@pytest.mark.parametrize(
    ("text", "own"),
    [("Je le réserve.", "book"), ("Je le déplace.", "move"), ("Je l'annule.", "cancel")],
)
def test_only_another_action_is_other_business(text, own):
    for action in ("book", "move", "cancel"):
        assert speaks_of_other_business(text, lang="fr", action=action) is (action != own)


def test_a_move_within_a_day_names_the_day_and_practitioner_once():
    details = replace(ONE, action="move", previous=ONE.start, start=at(10, 19, 10))
    text = "Je décale le rendez-vous de Camille Martin avec Mme Durand, lundi 19, de {} à {}."
    assert stands(text.format("8 h 30", "10 h") + " Vous confirmez ?", details, "fr")
    assert not states_details(text.format("10 h", "8 h 30"), details, lang="fr")


MOVES = {
    "fr": "Je déplace le rendez-vous de Camille Martin du {} au {}. Vous confirmez ?",
    "en": "I will move the appointment for Camille Martin from {} to {}. Shall I move it?",
}


@settings(max_examples=40)
@given(starts, st.sampled_from([15, -60, 720, 1440, -7 * 1440, 28 * 1440]), langs)
def test_any_move_stands_one_way_only(old, minutes, lang):
    new = old + timedelta(minutes=minutes)
    details = replace(ONE, action="move", previous=old, start=new)
    ends = [say_slot(start, "Mme Durand", lang) for start in (old, new)]
    assert stands(MOVES[lang].format(*ends), details, lang)
    assert not states_details(MOVES[lang].format(*reversed(ends)), details, lang=lang)


TWO_TIMES = {
    "fr": "6 séances, le {} à {} et le {} à {} avec Mme Durand, du {} au {}. "
    "C'est pour Camille Martin, date de naissance {}. Vous confirmez ?",
    "en": "6 sessions, on {}s at {} and {}s at {} with Mme Durand, from {} to {}. "
    "That is for Camille Martin, born on {}. Shall I book them?",
}


@settings(max_examples=40)
@given(starts, st.dates(date(1930, 1, 1), date(2025, 12, 31)), langs)
def test_each_weekday_keeps_its_own_time(first, born, lang):
    pair = (first, first + timedelta(days=3, minutes=90))
    sessions = tuple(each + timedelta(weeks=week) for week in range(3) for each in pair)
    details = replace(ONE, start=first, sessions=sessions, birth_date=born)
    one, other = (say_day(each.date(), lang).split()[0] for each in pair)
    early, late = (say_time(each.time(), lang) for each in pair)
    rest = [say_day(first.date(), lang), say_day(sessions[-1].date(), lang)]
    rest.append(say_birth_date(born, lang))
    assert stands(TWO_TIMES[lang].format(one, early, other, late, *rest), details, lang)
    swapped = TWO_TIMES[lang].format(one, late, other, early, *rest)
    assert not states_details(swapped, details, lang=lang)
