### A newcomer's first trick and first round. Each tip is a bold title, and then its words.

# $cards is the play on the table, and $count its size.
guide-answer = Beat { FORM($cards, case: "object") }.
    .words =
        { $count ->
            [one] Lay one card of any higher rank. Tap a bright card, then Play.
           *[other] Lay { number } matching cards of any higher rank. Tap a bright card, then Play.
        }
guide-again = It's back to you.
    .words = Play goes round until nobody beats the top cards. Can you beat { FORM($cards, case: "object") }?
guide-lead = You won the trick, so you lead.
    .words = Lay any one card, or several of one rank. The others must lay as many.
guide-inherit = You lead.
    .words = The winner of that trick has no cards left, so the lead passes to you.
guide-low-first = Lead your low cards.
    .words = They are the hardest to get rid of. Keep the high ones to win tricks.
guide-stuck = You can't beat { FORM($cards, case: "object") }.
    .words = Press Pass. You then sit out until the table is cleared.
guide-two = The 2 is the highest card.
    .words = It beats even an ace, so it wins the trick. Spend it when you want the lead.
guide-may-pass = You could also pass.
    .words = It saves your high cards, but you sit out the rest of this trick.
guide-back-in = A new trick, so you're back in.
    .words = A pass lasts for one trick. { $player } led this one.
guide-rival-out = { $player } is President.
    .words = The first to lay their last card wins. The rest play on, and nobody wants to be last.
guide-last = You can go out!
    .words = Lay all that you have left, and your round is done.
guide-out = You finish as { $title }.
    .words = The others play on for the places that are left.
guide-over = That's a round, and you are { $title }.
    .words = In the next, all the cards are dealt, and the losers hand their best to the winners.
guide-swap = The swap.
    .words = The losers give their best cards, and the winners give back any they like.
guide-lessons = Or take the lessons.
guide-play-on = Play the rest of the round

script-guide-won = You won the trick!
script-guide-won-words = A trick ends when nobody beats the top cards. Now get rid of the rest.
script-guide-lost = You passed, so the trick went to someone else.
script-guide-lost-words = Have another go, and keep answering.
script-guide-again = Try again
script-guide-round = The guided game.
