## The rulebook, for any game

page-rules = Rules
rulebook-none = This game has no rulebook.
rulebook-look-up = See it in the rulebook
rulebook-search = Search the rules
rulebook-search-hint = In English or Italian
rulebook-parts = Parts of the rulebook
rulebook-contents = All the rules
rulebook-arguments = Quick answers
rulebook-arguments-title = Settle an argument
rulebook-found = { $count ->
    [0] Nothing found. Try another word, or pick a rule from the list.
    [1] 1 answer
   *[other] { $count } answers
}
rulebook-see = Rule and example
rulebook-this-game = This game has another ruling. { $text }
rulebook-ours = Our choice, where the published rules are silent or unclear. Your table may agree on another.
rulebook-stand-in = Stand-in cards
rulebook-prev = Previous rule: { $title }
rulebook-next = Next rule: { $title }
rulebook-example = Example · step { $step } of { $steps }
rulebook-example-cards = The example uses our stand-in cards, all face up, and the default rulings.
rulebook-refused = Not allowed: { $move }
rulebook-back = Back
rulebook-on = Next step
rulebook-try = Play from here
rulebook-cited = { $all ->
    [yes] In your game ({ $count })
   *[no] In your game (the last { $shown } of { $count })
}
rulebook-calculator = Calculator
rulebook-calculator-title = Scoring calculator
rulebook-calculator-note = It uses the cards and the rulings of the game that is open.
rulebook-aid = Printable aid
aid-title = One page to keep by the box
aid-print = Print
aid-ours = † Our ruling, where the published rules are silent or unclear.
