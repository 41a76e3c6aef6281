## The rulebook, for any game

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
rulebook-aid = Set-up and aid
aid-which = Cards and rulings · { $cards }
aid-goal = The goal.
aid-cards = Reading a card
aid-speech = Read this aloud: two minutes
aid-print = Print both sides
aid-ours = † Our ruling, where the published rules are silent or unclear.

## The search: the name of this language's Snowball stemmer, and the words that say nothing about a rule

search-stemmer = english
search-idle-words =
    a an the of to in on at by for as and or but if so than then that this these those there here it its
    i me my mine we us our you your they them he she his her s t d m re ve ll
    is are am was were be been being do does did doing have has had having
    can could may might will would shall should allowed allow able possible ok okay legal please
    what which how why about with into from up out off some any something anything someone just really
    happen happens mean means work works rule rules explain exactly actually even also too get gets got
