### Questions, drills and worked examples.

rule-link = The rule

## Any question

question-check = Check
question-again = Try again
question-hint = Hint
question-reveal = Show the answer
question-what-if = Just suppose: a real game would not get here.
# $moves is a picture of each move that is right.
question-answer = The answer: { $moves }

## Choosing among answers

question-choose-one = Choose one.
question-choose-all = Select all that apply.
question-unproved = This answer is the author's own. The rules engine can't check it.
question-text-verdict =
    { $right ->
        [yes] ✓ Right
       *[no] ✗ Wrong
    }
question-play-verdict =
    { $right ->
        [yes] ✓ Allowed
       *[no] ✗ Not allowed
    }
question-claim-verdict =
    { $right ->
        [yes] ✓ True
       *[no] ✗ Not so
    }

## Making a move

question-tap-to-pick = Tap cards to pick them.
# How hard a puzzle is.
question-grade =
    { $grade ->
        [easy] Easy.
        [medium] Medium.
       *[hard] Hard.
    }
question-open-hands = Everyone can see every card.

## Putting ranks in order

question-order-how = Tap the cards from weakest to strongest. Tap one again to take it back.
question-order-reversed = The order is reversed
question-order-line = Your order, weakest first
question-order-pool = Cards to place
question-order-hint = The order is not simply the numbers on the cards.
# $cards is a picture.
question-order-answer = Weakest first: { $cards }


## Examples

example-label = Example: { $title }
example-back = ‹ Back
example-next = Next ›
example-auto = Auto-play
example-play-on = Play on from here
example-moves = Moves
# In the list of moves, the position before the first.
example-start = Start
example-swap-first = The swap comes first.
example-moves-first =
    { $player ->
        [you] You move first.
       *[other] { $player } moves first.
    }
example-step-through = Step through to see what happens.
example-gives =
    { $player ->
        [you] You give { $cards }
       *[other] { $player } gives { $cards }
    }
example-what-now = What happens now?
