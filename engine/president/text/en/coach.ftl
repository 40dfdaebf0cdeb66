### What the coach says. Each sentence is chosen because it is true of the position.

## Choices. $did is lead, play, pass, give, jump or let-go.

advice =
    { $did ->
        [lead] Lead { $cards }.
        [pass] Pass.
        [give] Give back { $cards }.
        [jump] Jump in with { $cards }.
        [let-go] Let it go.
       *[play] Play { $cards }.
    }
# The same on a button or in a list.
choice-label =
    { $did ->
        [lead] Lead { $cards }
        [pass] Pass
        [give] Give { $cards }
        [jump] Jump in with { $cards }
        [let-go] Let it go
       *[play] Play { $cards }
    }
# A choice within a sentence, as $best and $other are below.
doing =
    { $did ->
        [lead] leading { $cards }
        [pass] passing
        [give] giving { $cards }
        [jump] jumping in
        [let-go] letting it go
       *[play] playing { $cards }
    }

## Hints that compare nothing: a nudge that names no cards, and then the reason

hint-stuck = Compare your hand with the table. Does anything fit?
    .reason = Pass. Nothing in your hand goes on { $table }.
hint-only = There is just one move that you can make.
    .reason = You have no other move.
hint-close = It's a close call, and you can't go far wrong.
    .reason = { CAPITAL($other) } is about as good.

## Why $best is better than $other. The .idea is a nudge that names no cards.
##
## $few and $many are ranks, as in "aces or 2s", or a so-many-ranks. Where only some suits of a
## rank will do, its cards are named, as in "the three of spades or jokers".
## $advised is yes in a hint, where the sentence before has named $best.

so-many-ranks =
    { $count ->
        [one] some cards of one rank
       *[other] { number } different ranks
    }
# Follows a reason that speaks of strong and weak ranks, while the order is turned for one trick.
why-after-flip = That goes by the rank order as it will be after this trick.
why-out = { CAPITAL($best) } empties your hand, and you finish { ordinal }.
    .idea = Count the cards you have left.
why-foul =
    { $now ->
        [yes] { CAPITAL($other) } is a forbidden finish.
       *[no] { CAPITAL($other) } leaves you nothing but cards that you may not finish on.
    }
    .idea = Think about which cards you will finish on.
why-runs-out = After { $best } you keep the lead right to your last play, and finish { ordinal }.
    .idea = Work out which of your cards can still be beaten. Is there a sure way out?
why-exposed = After { $other }, { $many } can answer.
why-duel =
    Only { $player } is left, so you know every card. With best play, you finish ahead after
    { $best }, and behind after { $other }.
    .idea = With one rival left, the cards that you haven't seen are their hand.
why-stops =
    { $player } has { card-count } left. After { $other } that could be enough to go out at once.
    After { $best } it can't.
    .idea = Look at how many cards the others have left.
why-hinders =
    { $player } has { card-count } left, and could go out with { $many } after { $other }, but only
    with { $few } after { $best }.
    .idea = Look at how many cards the others have left.
why-lead = { CAPITAL($best) } makes sure of the next lead. { CAPITAL($other) } may lose it.
    .idea = Look for a way to be sure of the next lead.
why-denies =
    { $player } is down to { card-count }, and leads next if nobody answers. { CAPITAL($best) } takes
    the trick over.
    .idea = Think about who leads next if you let this trick go.
why-skips = { CAPITAL($best) } makes { $player } miss a turn, and { $other } doesn't.
    .idea = Think about who plays after you.
why-harder = Fewer ranks can answer after { $best }: { $few }, against { $many } after { $other }.
    .idea = Think about what the others can still hold.
why-comeback =
    After { $best } you still hold { $cards }, which may take the trick back. Nobody could answer that.
    .idea = If this trick comes back round to you, can you win it?
why-contests =
    { CAPITAL($other) } leaves this trick to the others. { CAPITAL($best) } fights for the lead, and
    { $few } can still answer.
    .idea = Ask yourself what the next lead is worth to you.
why-order =
    The two leave the rank order different ways round. After { $best }, { $count ->
        [one] your last card is
       *[other] { $high } of your { $count } cards are
    } in its stronger half.
    .idea = Imagine your hand with the rank order either way round.
why-forbidden = You may not finish on { $ranks }, and { $best } leaves you fewer of them.
    .idea = Some cards are a danger if you keep them to the end.
why-one-by-one =
    Strong cards can win a trick each. { CAPITAL($best) } keeps { $cards } for later, and { $other }
    spends more of them on this one.
    .idea = Cards of one rank don't have to stay together.
why-splits = { CAPITAL($other) } splits your { $ranks }, and { $best } doesn't.
    .idea = Look at what each move would do to your sets.
why-banks =
    { CAPITAL($other) } would win this trick, but the coach expects more from keeping { $cards } for a
    later one.
    .idea = Ask yourself what this trick is worth to you.
# $count of the $unseen cards that the learner has not seen are of a stronger rank than $rank.
why-saves =
    { CAPITAL($other) } spends strength that { $best } keeps for later: { $count ->
        [0] no unseen card outranks
        [one] just one of the { $unseen } unseen cards outranks
       *[other] just { number } of the { $unseen } unseen cards outrank
    } { rank.one }.
    .idea = Which of your cards can win you a trick later?
why-power = Unlike { $other }, { $best } keeps { $cards }, a special card here.
    .idea = Some of your cards have a power of their own.
why-run = { CAPITAL($best) } keeps a run of { $cards } together, and { $other } doesn't.
    .idea = Look for ranks that follow on.
why-sheds =
    { CAPITAL($other) } leaves you with { $cards } to get rid of, and { $all ->
        [yes] every unseen card outranks
       *[no]
            { $count ->
                [one] one of the { $unseen } unseen cards outranks
               *[other] { $count } of the { $unseen } unseen cards outrank
            }
    } { rank.one }.
    .idea = Which of your cards will be hardest to get rid of?
why-fewer =
    { CAPITAL($best) } leaves you { number } { $count ->
        [one] rank
       *[other] ranks
    } to get rid of. { CAPITAL($other) } leaves { $more }.
    .idea = The fewer ranks you hold, the fewer turns you need.
why-waits =
    { CAPITAL($other) } can wait, as it is the harder to answer: { $few } could, against { $many } after
    { $best }.
    .idea = Which of your cards will be hardest to get rid of?
# $size and $count are the fewest cards that answer $other and $best.
why-larger =
    { CAPITAL($other) } can wait: it takes { $size } cards to answer that, and just { number } after
    { $best }. A large set is hard to beat whenever you lead it.
    .idea = Which of your cards will be hardest to get rid of?
why-best-set = { CAPITAL($other) } spends your strongest play of that size, which { $best } keeps.
    .idea = Which of your cards can win you a trick later?
why-keeps = No one thing stands out, but the coach would rather keep { $cards }, as { $best } does.
    .idea = Think about the hand that you will be left with.
why-judged = No one thing separates them, but the coach expects more of { $best } than of { $other }.
    .idea = Think about the hand that you will be left with.

## Why the learner's prospects swung while the others played

luck-went-out = { $player } went out, and took the best place left.
luck-fouled = { $player } made a forbidden finish, and took the worst place left.
luck-fell =
    { $player ->
        [you] You were not first out again, and fell to the worst place left.
       *[other] { $player } was not first out again, and fell to the worst place left.
    }
luck-revolution = { $player } turned the rank order round.
luck-held = You laid { $cards }, nobody answered, and the lead was yours.
luck-lead = The lead came to you.
luck-gone = The others spent { $cards }, as strong as anything that you held.
luck-fits = The turn came to you on { $table }, which you could answer.
luck-passed = { $player } could have answered { $table }, but passed.
luck-no-answer = { $player } happened to have no answer to { $table }.
luck-jump = You got a chance to jump in.
luck-beaten = You laid { $cards }, and { $player } answered with { $play }.
luck-down-to = { $player } got down to { card-count }.
luck-stuck = The turn came to you on { $table }, which you could not answer.
luck-led = { $player } had the lead, and laid { $play }.
luck-laid = The others laid { card-count } in the meantime.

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
