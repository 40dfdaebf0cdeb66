### What the scripts say in the house-rules tools and at the practice table.
###
### $rules is the name or the title of a set of rules.

script-your-rules = Your rules
script-your-rules-named = Your rules: { $rules }
# Heads a group in a menu of rules.
script-presets =
    { $family ->
        [basic] The usual games
        [variation] Variations
        [abroad] Around the world
       *[site] This site's rules
    }

## Drills and the comparison

script-drill-another = Another
script-compare-working = Looking for positions that tell them apart…
script-compare-found = Differences: { $count }

## The referee

script-referee-begin =
    { stand-in-1 } leads, and the others follow in alphabetical order. Add her play.
script-referee-allowed = ✓ Allowed.
script-referee-refused = ✗ Not allowed.
script-referee-impossible = That cannot happen.
script-referee-allowed-elsewhere = It would be allowed under: { $presets }.
script-referee-refused-elsewhere = It would be refused under: { $presets }.
script-referee-effect-elsewhere = It has another effect under: { $presets }.
script-referee-all-agree = Every preset in which this can come up agrees.

## The practice table

script-table-start = Start the round
script-table-review = Review
script-table-next-round = Next round
script-table-hurry = Fast-forward
script-table-hint = Hint.
script-table-show-me = Show me
script-table-round-file = round-{ $number }.yaml
script-table-confirm-end = You have a match of your own under way. End it, and deal anew?
script-table-import-undone =
    The match that you imported cannot be opened, so here is the one that you had before.
script-table-ok = OK
script-table-restart = Restart
script-table-another-try = Another try.
script-table-to-review = Back to the review
script-table-linked = A game from a link.
script-table-to-own = Back to my match
script-table-deal-own = Deal my own
script-table-other-rules = The site now follows “{ $rules }”, but this match has other rules.
script-table-play-on = Play on
script-table-deal-anew = End it and deal anew
script-table-other-tab = Your match has changed in another tab.
script-table-catch-up = Catch up
