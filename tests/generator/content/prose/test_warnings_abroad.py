"""German and French prose is compared with the cards too. In other languages, only notation is."""

import json

import pytest

from president_site.content.library import Library
from tests.generator.content.prose.places import PLACES
from tests.generator.helpers import edited, write

pytestmark = pytest.mark.usefixtures("folder")

# Each line is a place in `PLACES` and a text. The words that are to be warned of are in «».
GERMAN = """
prompt  Auf dem Tisch liegen «zwei Neunen».
prompt  «Drei Achten» liegen auf dem Tisch.
prompt  Jetzt liegt «eine Acht» auf dem Tisch. Was nun?
prompt  Tipp: «Zwei Buben» liegen auf dem Tisch.
prompt  Schlag «ein Paar Damen».
prompt  Was darf auf «den Buben»?
prompt  Du hast «den Pik-Buben».
prompt  Leg «die Herz-Neun», «die Herz 10» und «das Pikass».
prompt  Hier hast du «drei Buben» auf der Hand.
prompt  Nimm «deine Zwei».
prompt  Schlag «die 9». Was legst du?
prompt  Ann hat gerade «zwei Zehnen» ausgespielt.
hint    Du musst «die zwei Könige» schlagen.
hint    Was schlägt «zwei Könige»?
next    Dann legt Ann «zwei Neunen».
next    Cat hat «ein Ass».
next    «Bens König» wartet.
first   Ann spielt «eine Sieben» aus.
second  Ben überbietet mit «drei Buben».
prompt  Auf dem Tisch liegen zwei Achten, und du hast ein Paar Buben und das Herz-Ass.
prompt  Du hast zwei Achten geschlagen. Du hast zwei Achten vor dir.
prompt  Du hast keine zwei Könige. Du hast die Dame nicht.
prompt  Wenn zwei Neunen auf dem Tisch liegen, passt du.
prompt  Legt Ben zwei Damen, gewinnt er. Hast du zwei Könige, leg sie.
prompt  Die zwei Spieler warten. Die sieben anderen auch. Ben sitzt auf der 2. Position.
prompt  Darauf musst du beim achten Stich achten. Gib Acht, lass nichts außer Acht.
prompt  Auf dem Tisch liegen ein paar Achten. Ben sammelt ein paar Damen.
prompt  Das Königspaar und der Königsweg sind keine Karten. Der Zaunkönig singt.
prompt  Ann hat zwei Könige in Reserve. Pass auf, weil Ben zwei Damen hat.
prompt  Hier schlägt der Bube die Achten. Was kann dein Ass schlagen?
prompt  Achte auf deine Buben. Tipp auf das Ass.
prompt  An diesem Tisch ist die Zwei die stärkste Karte.
prompt  Leg ein Paar, z. B. zwei Könige. Alle Damen sind weg.
hint    Nach der Zehn kommt der Bube. Zwei Könige schlagen zwei Damen.
hint    Hast du zwei Könige?
next    Ann hat zwei Siebenen gelegt, dann legt Ben zwei Neunen.
second  Ben legt zwei Buben auf Anns Neunen.
"""
FRENCH = """
prompt  «Deux neuf» sont sur la table.
prompt  Il y a «trois huit» sur la table.
prompt  Sur la table, il y a «deux valets».
prompt  «Un huit» est sur la table.
prompt  Bats «une paire de rois».
prompt  Bats «la paire d’as».
prompt  Que peux-tu poser sur «l’as» ?
prompt  Réponds «aux deux dix».
prompt  Réponds «au neuf».
prompt  Tu as «le valet de pique».
prompt  Tu as «l'as de trèfle».
prompt  Tu as «deux as».
prompt  Vous avez «un deux».
prompt  Utilise «tes dames».
prompt  Ann vient de poser «deux dix».
hint    Regarde «le valet de cœur».
hint    Il faut battre «les deux rois».
hint    Essaie :cards[AH] ou rien. Essaie «:cards[9H]».
next    Ann pose «deux neuf».
next    Cat a «un as».
next    «Le roi» de Ben attend.
next    Ben a joué «un brelan de neuf».
title   «Une paire de rois»
opening «Deux neuf» sont sur la table.
first   Ann ouvre avec «un sept».
second  Ben pose «trois valets».
prompt  Deux huit sont sur la table, et tu as une paire de valets et l’as de cœur.
prompt  Il y a deux 8 sur la table. Tu as deux valets.
prompt  Tu as la main. Tu as deux cartes utiles, et tu en as deux.
prompt  Tu n’as pas deux rois. Ben n’a aucune dame.
prompt  Si deux neuf étaient sur la table, tu passerais.
prompt  S’il y a deux rois sur la table, passe.
prompt  Les deux sont bons. Les six joueurs attendent avec un jeu neuf.
prompt  Joue deux valets sur la table. Réfléchis et pose deux valets.
prompt  As-tu deux rois ?
prompt  Ann a deux rois.
prompt  Toutes les dames sont sorties. Les deux jokers ont été joués.
prompt  Le 2 ferme le pli. Un roi suffirait.
prompt  Tu as gagné avec deux rois.
prompt  La suite 7 8 9, comme cinq six sept, est interdite.
prompt  Trouve une paire, p. ex. deux rois.
hint    Après le dix vient le valet. Deux rois battent deux dames.
hint    Qu’est-ce qui bat deux huit ?
next    Ann a posé deux sept, puis Ben pose deux neuf.
first   Ann garde son sept. Tu l’as vu, et tu les as comptés.
second  Ben pose deux valets sur les neuf d’Ann.
"""
OTHER = """
prompt  Two nines are on the table. Auf dem Tisch liegen zwei Neunen.
prompt  Gana a :cards[8H 8S] con «:cards[KH KS]».
"""
CASES = {"de-CH": GERMAN, "fr": FRENCH, "es": OTHER}


@pytest.mark.parametrize("language", CASES)
def test_just_the_cards_that_the_item_contradicts_are_quoted_and_pointed_at(language):
    misread = []
    for line in CASES[language].strip().splitlines():
        text = line[8:].replace("«", "").replace("»", "")
        content, slot = PLACES[line[:8].strip()]
        library = Library(language=language)
        library.add(write("quiz.yaml", edited(content, slot, json.dumps(text, ensure_ascii=False))))
        for warning in reversed(library.warnings):
            quoted = warning.message.partition("says '")[2].partition("', but ")[0]
            start = warning.column - warning.source_line.index('"') - 2
            text = f"{text[:start]}«{quoted}»{text[start + len(quoted) :]}"
        misread += [text] * (text != line[8:])
    assert not misread, "\n".join(misread)
