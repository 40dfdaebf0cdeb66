title: A whole round
rules: eight-skips
examples:
  - id: whole-round
    title: From deal to dishes
    say: Dan has dealt, and Ann leads. Everyone has one 2, and Dan has all four jacks.
    hands:
      Ann: 7C 7D 9H 10S QH QS KS AS 2C
      Ben: 8C 9C 9D 10H KD KH AC AD 2S
      Cat: 7H 7S 8D 8H 10C 10D QC KC 2D
      Dan: 8S 9S JC JD JH JS QD AH 2H
    steps:
      - player: Ann
        play: 7C 7D
        say: Ann leads her sevens. They beat nothing, so a lead is their only way out.
      - player: Ben
        play: 9C 9D
        say: Ben answers with his cheapest pair, the nines.
      - player: Cat
        play: 10C 10D
        say: Cat's sevens and eights are too weak already, so she lays her tens.
      - player: Dan
        play: pass
        say: Dan could lay two jacks, but passes. Led together, all four will clear the table.
      - player: Ann
        play: QH QS
        say: Ann lays her queens, hoping to keep the lead.
      - player: Ben
        play: KD KH
        say: Ben can afford the kings, with two aces behind them.
      - {player: Cat, play: pass}
      - player: Ann
        play: pass
        expect: {turn: Ben, table: empty}
        say: Ann passes too, and Dan is already sitting out. The first trick is Ben's.

      - player: Ben
        play: 8C
        pause:
          - {skipped: Cat, right: true}
          - {turn: Dan, right: true}
          - {cleared: true, right: false}
        say: Ben leads his weakest card. It is a lone eight, so Cat misses her turn.
      - player: Dan
        play: QD
        say: Dan lays his queen. He plans to shed the eight and nine once he has the lead.
      - player: Ann
        play: KS
        say: Ann's king is the cheapest card that will do.
      - player: Ben
        play: 2S
        say: Ben spends his 2, because he can see a way home. Two aces next, then the ten.
      - player: Cat
        play: pass
        say: Cat gets her turn after all, but her 2 would only be equal. She passes.
      - {player: Dan, play: pass}
      - player: Ann
        play: pass
        expect: {turn: Ben, table: empty}

      - player: Ben
        play: AC AD
        say: Ben leads the aces. Only a pair of 2s could stop him.
      - {player: Cat, play: pass}
      - {player: Dan, play: pass}
      - player: Ann
        play: pass
        say: Ann passes as well. The other 2s are in three different hands, so Ben leads again.

      - player: Ben
        play: 10H
        say: Ben lays his last card and is President. The others play on, over his ten.
      - player: Cat
        play: QC
        say: Cat sheds her odd queen.
      - player: Dan
        play: AH
        say: Dan lays his ace. It will win the lead or draw out a 2.
      - player: Ann
        play: 2C
        say: Ann takes the trick with her 2. It's a gamble, with three odd cards still to lose.
      - {player: Cat, play: pass}
      - player: Dan
        play: pass
        expect: {turn: Ann, table: empty}

      - player: Ann
        play: 9H
        say: Ann leads her weakest card, and hopes the ace will win her the lead back.
      - player: Cat
        play: KC
        say: Cat lays the king. She is down to two low pairs and a 2.
      - player: Dan
        play: 2H
        say: Dan spends his 2. This is the lead his jacks were waiting for.
      - {player: Ann, play: pass}
      - player: Cat
        play: pass
        expect: {turn: Dan, table: empty}

      - player: Dan
        play: JC JD JH JS
        expect: {turn: Dan, table: empty}
        say: Four jacks clear the table, and Dan leads again with two cards left.
      - player: Dan
        play: 8S
        expect: {turn: Cat}
        say: Dan's eight skips Ann. If Cat passes, he will lead his last card.
      - player: Cat
        play: 2D
        say: Cat stops him with the last 2. She has noticed that Dan's one card can't answer a pair.
      - {player: Dan, play: pass}
      - player: Ann
        play: pass
        expect: {turn: Cat, table: empty}

      - player: Cat
        play: 7H 7S
        say: Cat leads two sevens, the weakest pair there is.
      - {player: Dan, play: pass}
      - player: Ann
        play: pass
        say: Ann's cards are both higher, but they are not a pair. The sevens win a trick!

      - player: Cat
        play: 8D 8H
        expect: {turn: Dan}
        say: Cat goes out as Vice President. A pair of eights skips nobody.
      - {player: Dan, play: pass}
      - player: Ann
        play: pass
        pause:
          - {leads: Ann, right: false}
          - {leads: Cat, right: false}
          - {leads: Dan, right: true}
        say: Cat has gone, so the lead moves to the next player with cards. That is Dan.

      - player: Dan
        play: 9S
        expect: {places: [Ben, Cat, Dan, Ann]}
        say: Dan's nine ends the round. Ann never got to play her ace, and she does the dishes.
