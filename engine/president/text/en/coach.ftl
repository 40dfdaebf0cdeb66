### What the coach says. Each sentence is chosen because it is true of the position.

## Hints: a nudge that names no cards, and then the move with its reason
##
## $cards is the move advised, of $count cards, and $rest is the cards that it leaves. $answer is
## what could be played instead of a pass. $place is where the learner finishes.

advice =
    { $leading ->
        [yes] Lead { $cards }.
       *[no] Play { $cards }.
    }
hint-stuck = Compare your hand with the table. Does anything fit?
    .reason = Pass. Nothing in your hand goes on { $table }.
hint-pass-take = This trick is yours already.
    .reason = Pass. That ends the trick, and you lead next.
hint-pass-lead = Under these rules, having the lead doesn't mean using it.
    .reason = Pass. The lead moves on, and you keep your cards for a better moment.
hint-pass-foul = Think about which cards you will finish on.
    .reason = Pass. Any play here sets you up to finish on a forbidden card.
hint-pass-set = Look at what an answer would do to your sets.
    .reason = Pass. Every answer to { $table } would split one of your sets.
hint-pass-save = Ask yourself what this trick is worth to you.
    .reason = Pass. You could answer with { $answer }, but saving your cards looks better here.
hint-out = Count the cards you have left.
    .reason = { advice } That empties your hand, and you finish { ordinal }.
hint-foul = Think about which cards you will finish on.
    .reason = { advice } It is a forbidden finish, so you come { ordinal }.
hint-forbidden = Some cards are a danger if you keep them to the end.
    .reason =
        { $count ->
            [one] { advice } Finishing on that play is forbidden, so get rid of it now.
           *[other] { advice } Finishing on that play is forbidden, so get rid of them now.
        }
hint-revolution = Imagine your hand with the rank order turned round.
    .reason = { advice } That is a revolution: it turns the rank order round for the tricks ahead.
hint-clears = Look for a way to be sure of the next lead.
    .reason = { advice } That ends the trick at once, and you lead next.
hint-unanswerable = Think about what the others can still hold.
    .reason = { advice } Nobody can have an answer, so you will lead next.
hint-too-many = Look at how many cards the others have left.
    .reason = { advice } One of your rivals has too few cards left to match that.
hint-flips = The rank order doesn't have to stay as it is.
    .reason = { advice } That turns the rank order round for this trick.
hint-skips = Think about who plays after you.
    .reason = { advice } That makes a rival miss a turn.
hint-joker = Your best card only helps if you use it.
    .reason = { advice } This looks like a good moment to spend a joker.
hint-run = Look for ranks that follow on.
    .reason = { advice } A run gets rid of { card-count } in one turn.
hint-splits = Cards of one rank don't have to stay together.
    .reason = { advice } That splits a set, but sheds cards now and still leaves you { $rest }.
hint-weakest = Which of your cards will be hardest to get rid of?
    .reason =
        { $reversed ->
            [yes] { advice } With the order reversed, you hold nothing weaker, and weak cards are
                the hardest to shed.
           *[no] { advice } You hold nothing weaker, and weak cards are the hardest to shed.
        }
hint-cheapest = Don't spend more than you need to.
    .reason =
        { $reversed ->
            [yes] { advice } With the order reversed, you have no weaker answer to { $table }.
           *[no] { advice } You have no weaker answer to { $table }.
        }
hint-whole = Your weakest play is not always your best one.
    .reason = { advice } That gets rid of a whole rank in one go.
hint-give-weakest = Which of your cards would be hardest to get rid of?
    .reason = Give back { $cards }. You hold nothing weaker.
hint-give-whole = The fewer ranks you hold, the fewer turns you need.
    .reason = Give back { $cards }. That splits no set, and leaves you fewer ranks to get rid of.
hint-give-spare = Think about the hand you will be left with.
    .reason =
        { $count ->
            [one] Give back { $cards }. Your hand looks best without it.
           *[other] Give back { $cards }. Your hand looks best without them.
        }

## Reviews

review-forced = You had no other move.
review-agreed = Well played. The coach would have done the same.
review-sound = A sound move. The coach found nothing clearly better.
# $cost is a places-lost. $better is the .reason of a hint, in whole sentences.
review-mistake =
    { $did ->
        [gift] Giving back { $cards } costs about { $cost } on average. The better move: { $better }
        [jump] Jumping in costs about { $cost } on average. The better move: { $better }
        [let-go] Letting it go costs about { $cost } on average. The better move: { $better }
        [pass] Passing costs about { $cost } on average. The better move: { $better }
       *[play] Playing { $cards } costs about { $cost } on average. The better move: { $better }
    }
# Finishing places, as a decimal.
places-lost =
    { $whole ->
        [0] 0.{ $tenths } of a place
        [1]
            { $tenths ->
                [0] a place
               *[other] 1.{ $tenths } places
            }
       *[other] { $whole }.{ $tenths } places
    }

## The idea behind a puzzle

puzzle-idea-pass = You can play here, but that doesn't mean you should.
puzzle-idea-forbidden = Get rid of a card that you may not finish on.
puzzle-idea-reverses = Turn the rank order round.
puzzle-idea-clears = Look for a play that clears the table.
puzzle-idea-skips = Make somebody miss a turn.
puzzle-idea-joker = Don't wait to use a joker.
puzzle-idea-run = Look for ranks that follow on.
puzzle-idea-locks = Make the others follow your suit.
puzzle-idea-turns = Send the play the other way round.
puzzle-idea-splits = Cards of one rank don't have to stay together.
puzzle-idea-strongest = Don't save your best for last.
puzzle-idea-longest = Lay as many cards as you can.
puzzle-idea-keeps-low = Your weakest play can wait, and so can your strongest.
puzzle-idea-weakest = Start from the bottom.
