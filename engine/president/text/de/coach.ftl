advice =
    { $did ->
        [lead] Spiel { FORM($cards, case: "acc") } aus.
        [pass] Passe.
        [give] Gib { FORM($cards, case: "acc") } zurück.
        [jump] Wirf { FORM($cards, case: "acc") } ein.
        [let-go] Wirf nicht ein.
       *[play] Leg { FORM($cards, case: "acc") }.
    }
choice-label =
    { $did ->
        [lead] { CAPITAL(FORM($cards, case: "acc")) } ausspielen
        [pass] Passen
        [give] { CAPITAL(FORM($cards, case: "acc")) } geben
        [jump] { CAPITAL(FORM($cards, case: "acc")) } einwerfen
        [let-go] Nicht einwerfen
       *[play] { CAPITAL(FORM($cards, case: "acc")) } legen
    }
# A choice is a verb, so a sentence asks for its shape:
#   clause: "if"    Legst du zwei Neunen, …
#   clause: "to"    zwei Neunen zu legen
#   or none         zwei Neunen legen
doing =
    { $clause ->
        [if]
            { $did ->
                [lead] Spielst du { FORM($cards, case: "acc") } aus
                [pass] Passt du
                [give] Gibst du { FORM($cards, case: "acc") } ab
                [jump] Wirfst du ein
                [let-go] Wirfst du nicht ein
               *[play] Legst du { FORM($cards, case: "acc") }
            }
        [to]
            { $did ->
                [lead] { FORM($cards, case: "acc") } auszuspielen
                [pass] zu passen
                [give] { FORM($cards, case: "acc") } abzugeben
                [jump] einzuwerfen
                [let-go] nicht einzuwerfen
               *[play] { FORM($cards, case: "acc") } zu legen
            }
       *[none]
            { $did ->
                [lead] { FORM($cards, case: "acc") } ausspielen
                [pass] passen
                [give] { FORM($cards, case: "acc") } abgeben
                [jump] einwerfen
                [let-go] nicht einwerfen
               *[play] { FORM($cards, case: "acc") } legen
            }
    }

if-best = { FORM($best, clause: "if") }
if-other = { FORM($other, clause: "if") }
# This opens a reason. A hint has just named the best choice ($advised), and a review may not have.
with-best =
    { $advised ->
        [yes] So
       *[no] { if-best },
    }
# The same after a sentence about the other choice.
then-best =
    { $advised ->
        [yes] Beim empfohlenen Zug
       *[no] { if-best },
    }

hint-stuck = Vergleich deine Hand mit dem Tisch. Kannst du etwas legen?
    .reason = Passe. Nichts auf deiner Hand darf auf { FORM($table, case: "acc") }.
hint-only = Du hast nur einen einzigen Zug.
    .reason = Einen anderen Zug hast du nicht.
hint-close = Es ist knapp, und viel falsch machen kannst du nicht.
    .reason = Etwa genauso gut ist es, { FORM($other, clause: "to") }.

so-many-ranks =
    { $count ->
        [one]
            { $case ->
                [dat] manchen
               *[other] manche
            } Karten eines Werts
       *[other]
            { number } { $case ->
                [dat] verschiedenen Werten
               *[other] verschiedene Werte
            }
    }
why-after-flip = Gemeint ist die Rangfolge, die nach diesem Stich gilt.
why-out = { with-best } ist deine Hand leer, und du kommst auf den { ordinal } Platz.
    .idea = Zähl die Karten, die du noch hast.
why-foul =
    { $now ->
        [yes] { if-other }, wirst du mit einer verbotenen Schlusskarte fertig.
       *[no] { if-other }, bleiben dir nur verbotene Schlusskarten.
    }
    .idea = Überleg, mit welchen Karten du fertig wirst.
why-runs-out =
    { with-best } behältst du das Ausspiel bis zu deinem letzten Zug und kommst auf den { ordinal } Platz.
    .idea = Überleg, welche deiner Karten noch zu schlagen sind. Kannst du sicher fertig werden?
why-exposed = { if-other }, kann man dich mit { FORM($many, case: "dat") } überbieten.
why-duel =
    { with-best } landest du bei bestem Spiel vorn. { if-other }, klappt das nicht.
    Nur { FORM($player, case: "nom") } ist noch übrig, also kennst du jede Karte.
    .idea = Ist nur noch ein Gegner übrig, hat er genau die Karten, die du nicht gesehen hast.
why-stops =
    { with-best } kann { FORM($player, case: "nom") } nicht sofort fertig werden.
    { if-other }, könnte { FORM($player, case: "nom") } { $count ->
        [one] die letzte Karte
       *[other] die letzten { card-count }
    } loswerden.
    .idea = Schau, wie viele Karten die anderen noch haben.
why-hinders =
    { with-best } kann { FORM($player, case: "nom") } nur mit { FORM($few, case: "dat") } sofort fertig werden.
    { if-other }, geht das mit { FORM($many, case: "dat") }. { $player } hat nur noch { card-count }.
    .idea = Schau, wie viele Karten die anderen noch haben.
why-lead = { with-best } ist dir das nächste Ausspiel sicher. { if-other }, kannst du es verlieren.
    .idea = Such einen Weg, dir das nächste Ausspiel zu sichern.
why-denies =
    { with-best } liegst du vorn. Sonst könnte { FORM($player, case: "nom") } ausspielen, mit nur noch { $count ->
        [one] einer Karte
       *[other] { number } Karten
    } auf der Hand.
    .idea = Überleg, wer ausspielt, wenn du diesen Stich laufen lässt.
why-skips = { with-best } setzt { FORM($player, case: "nom") } aus. { if-other }, passiert das nicht.
    .idea = Überleg, wer nach dir dran ist.
why-harder =
    { with-best } bist du nur mit { FORM($few, case: "dat") } zu überbieten. { if-other }, geht es mit
    { FORM($many, case: "dat") }.
    .idea = Überleg, was die anderen noch haben können.
why-comeback =
    { with-best } hast du noch { FORM($cards, case: "acc") } und kannst dir den Stich vielleicht zurückholen.
    Darüber käme niemand.
    .idea = Kannst du diesen Stich gewinnen, wenn du noch einmal drankommst?
why-contests =
    { with-best } kämpfst du um das Ausspiel, auch wenn man dich noch mit { FORM($few, case: "dat") }
    überbieten kann. { if-other }, überlässt du den Stich den anderen.
    .idea = Frag dich, was dir das nächste Ausspiel wert ist.
why-order =
    { with-best } { $high ->
        [one] liegt deine letzte Karte
       *[other]
            { $all ->
                [yes] liegen alle deine Karten
               *[no] liegen { $high } deiner { $count } Karten
            }
    } in der stärkeren Hälfte. { if-other }, gilt die Rangfolge andersherum.
    .idea = Stell dir deine Hand mit normaler und mit umgedrehter Rangfolge vor.
why-forbidden =
    { with-best } bleiben dir weniger { $ranks }. Mit ihnen darfst du nicht fertig werden.
    .idea = Manche Karten werden gefährlich, wenn du sie bis zum Schluss behältst.
why-one-by-one =
    { with-best } behältst du { FORM($cards, case: "acc") } für später. Starke Karten können auch einzeln
    Stiche holen. { if-other }, verbrauchst du mehr davon auf einmal.
    .idea = Gleiche Karten müssen nicht zusammenbleiben.
why-splits =
    { with-best } bleiben deine { $ranks } zusammen. { if-other }, teilst du sie auf.
    .idea = Schau, was jeder Zug mit deinen Sätzen macht.
why-banks =
    { if-other }, gewinnst du zwar diesen Stich. Der Coach verspricht sich aber mehr davon,
    { FORM($cards, case: "acc") } für einen späteren aufzuheben.
    .idea = Frag dich, was dir dieser Stich wert ist.
why-saves =
    { with-best } hebst du dir { FORM($cards, case: "acc") } für später auf. { $count ->
        [0] Keine ungesehene Karte ist
        [one] Nur eine der { $unseen } ungesehenen Karten ist
       *[other] Nur { number } der { $unseen } ungesehenen Karten sind
    } stärker als { rank.one }.
    .idea = Welche deiner Karten können dir später einen Stich holen?
why-power =
    { with-best } behältst du { FORM($cards, case: "acc") }, hier eine Sonderkarte. { if-other }, ist sie weg.
    .idea = Manche deiner Karten haben eine Sonderwirkung.
why-run = { with-best } behältst du deine Straße: { $cards }. { if-other }, hast du sie nicht mehr.
    .idea = Such nach Werten, die aufeinander folgen.
why-sheds =
    { if-other }, musst du noch { FORM($cards, case: "acc") } loswerden. { $count ->
        [one]
            { $all ->
                [yes] Die einzige ungesehene Karte ist
               *[no] Eine der { $unseen } ungesehenen Karten ist
            }
       *[other]
            { $all ->
                [yes] Alle { $unseen } ungesehenen Karten sind
               *[no] Von den { $unseen } ungesehenen Karten sind { $count }
            }
    } stärker als { rank.one }.
    .idea = Welche deiner Karten wirst du am schwersten los?
why-fewer =
    { with-best } musst du { $count ->
        [0] keinen Wert mehr
        [one] noch einen Wert
       *[other] noch { number } Werte
    } loswerden. { if-other }, { $count ->
        [0] bleiben dir noch Karten
       *[other] sind es { $more }
    }.
    .idea = Je weniger Werte du hast, desto weniger Züge brauchst du.
why-waits =
    { CAPITAL(FORM($other, clause: "to")) } hat Zeit: Das ist nur mit { FORM($few, case: "dat") } zu
    überbieten. { then-best } geht es mit { FORM($many, case: "dat") }.
    .idea = Welche deiner Karten wirst du am schwersten los?
why-larger =
    { CAPITAL(FORM($other, clause: "to")) } hat Zeit: Um das zu überbieten, braucht man { $size }
    Karten. { then-best } { $count ->
        [one] reicht eine
       *[other] reichen { number }
    }. Ein großer Satz ist schwer zu schlagen, egal wann du ihn ausspielst.
    .idea = Welche deiner Karten wirst du am schwersten los?
why-best-set =
    { with-best } behältst du deinen stärksten Zug dieser Größe. { if-other }, ist er weg.
    .idea = Welche deiner Karten können dir später einen Stich holen?
why-keeps =
    { with-best } behältst du { FORM($cards, case: "acc") }. Das ist dem Coach lieber, auch wenn nichts
    allein den Ausschlag gibt.
    .idea = Denk an die Hand, die dir bleibt.
why-judged =
    Nichts gibt allein den Ausschlag, aber der Coach hält { $advised ->
        [yes] das für besser
       *[no] es für besser, { FORM($best, clause: "to") }
    }, als { FORM($other, clause: "to") }.
    .idea = Denk an die Hand, die dir bleibt.

luck-went-out = { $player } wurde fertig und bekam den besten freien Platz.
luck-fouled = { $player } wurde mit einer verbotenen Schlusskarte fertig und bekam den schlechtesten freien Platz.
luck-fell =
    { $player ->
        [you] Du warst nicht wieder zuerst fertig und bist auf den schlechtesten freien Platz gestürzt.
       *[other] { $player } war nicht wieder zuerst fertig und ist auf den schlechtesten freien Platz gestürzt.
    }
luck-revolution = { $player } hat die Rangfolge umgedreht.
luck-held = Du hast { FORM($cards, case: "acc") } gelegt, niemand hat überboten, und du durftest ausspielen.
luck-lead = Das Ausspiel kam zu dir.
luck-gone = Die anderen haben { FORM($cards, case: "acc") } verbraucht, mindestens so stark wie deine beste Karte.
luck-fits = Du kamst dran und hattest eine Antwort auf { FORM($table, case: "acc") }.
luck-passed = { $player } hätte { FORM($table, case: "acc") } überbieten können, hat aber gepasst.
luck-no-answer = { $player } hatte zufällig keine Antwort auf { FORM($table, case: "acc") }.
luck-jump = Du hattest die Chance einzuwerfen.
luck-beaten = Du hast { FORM($cards, case: "acc") } gelegt, und { FORM($player, case: "nom") } hat mit { FORM($play, case: "dat") } geantwortet.
luck-down-to = { $player } hatte nur noch { card-count }.
luck-stuck = Du kamst dran und hattest keine Antwort auf { FORM($table, case: "acc") }.
luck-led = { $player } hatte das Ausspiel und hat { FORM($play, case: "acc") } gelegt.
luck-laid = Die anderen haben inzwischen { card-count } gelegt.

puzzle-idea-pass = Du kannst hier legen. Das heißt aber nicht, dass du es solltest.
puzzle-idea-forbidden = Werde eine Karte los, mit der du nicht fertig werden darfst.
puzzle-idea-reverses = Dreh die Rangfolge um.
puzzle-idea-clears = Such einen Zug, der den Tisch abräumt.
puzzle-idea-skips = Lass jemanden aussetzen.
puzzle-idea-joker = Warte nicht mit dem Joker.
puzzle-idea-run = Such nach Werten, die aufeinander folgen.
puzzle-idea-locks = Zwing den anderen deine Farbe auf.
puzzle-idea-turns = Ändere die Spielrichtung.
puzzle-idea-splits = Gleiche Karten müssen nicht zusammenbleiben.
puzzle-idea-strongest = Heb dir das Beste nicht bis zum Schluss auf.
puzzle-idea-longest = Leg so viele Karten, wie du kannst.
puzzle-idea-keeps-low = Dein schwächster Zug kann warten, dein stärkster auch.
puzzle-idea-weakest = Fang unten an.
