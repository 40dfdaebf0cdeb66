pick-runs = Straßen
pick-reading =
    { $count ->
        [one] Wofür steht der Joker?
       *[other] Wofür stehen die Joker?
    }
pick-cancel = Abbrechen
pick-rank = Der Wert, den du verlangst
pick-rank-refused = { $name }: nicht da
run-from-to = { $first } bis { $last }

label-run = Straße legen: { $run }
label-some-run = { $count }er-Straße legen …
label-set-or-run = Satz oder Straße legen …
# With the cards it takes three lines on a phone, and the task names them.
label-jump = Einwerfen
label-let-go = Nicht einwerfen
label-miss = Aussetzen
label-take = Stich nehmen
label-pick-rank = Wert wählen
label-ask = { CAPITAL(FORM(rank.one, case: "acc")) } verlangen

task-jump = Wirf { FORM($cards, case: "acc") } ein oder lass es bleiben
task-may-jump = Du kannst { FORM($cards, case: "acc") } einwerfen.
task-must-answer = Du bist dran: Du hast eine Antwort auf { FORM($table, case: "acc") }, also musst du legen
task-ask = Verlang eine Karte von { FORM($giver, case: "dat") }
task-ask-due =
    { $count ->
        [one] { $giver } schuldet dir eine Karte. Nenn einen Wert.
       *[other] { $giver } schuldet dir { number } Karten. Nenn für jede einen Wert.
    }
waiting-for-jumps = Wirft jemand ein?

asks-you-for = { $player } verlangt von dir { FORM($ranks, case: "acc") }.
you-ask-for = Du verlangst von { FORM($giver, case: "dat") } { FORM($ranks, case: "acc") }.
table-weakest-back = Die schwächsten Karten gehen zurück. Eine Wahl gibt es nicht.
table-set-aside =
    { $count ->
        [one] Eine Karte kommt verdeckt beiseite.
       *[other] { CAPITAL(number) } Karten kommen verdeckt beiseite.
    }
table-start-aside =
    { $player ->
        [you] Niemand hat { FORM($card, article: "the", case: "acc") }, also spielst du aus.
       *[other] Niemand hat { FORM($card, article: "the", case: "acc") }, also spielt { FORM($player, case: "nom") } aus.
    }
table-clockwise = Es geht im Uhrzeigersinn
shout-jumped =
    { $player ->
        [you] Du wirfst ein!
       *[other] { $player } wirft ein!
    }
shout-locked = Farbzwang!
shout-turned = Richtungswechsel!

hint-ask = Denk an die beste Karte, die du nicht gesehen hast.
    .reason = Verlang { FORM(rank.one, case: "acc") }. Von den Karten, die du noch bekommen kannst, ist keine mehr wert.

side-unseen = Ungesehene Karten
side-pass = Passen
script-side-coach = Coach
side-so-far = Deine Runde bisher
