## What a player did, in few words after their name, and the shortcuts through a turn

pizza-deed-topped = laid { $card }
pizza-deed-spoiled = laid { $card } as a hostile
pizza-deed-searched = searched the { $end ->
    [bottom] bottom
   *[top] top
} with { $card }
pizza-deed-dug = dug with { $card }
pizza-deed-took = took { $known ->
    [0] a hidden card
   *[other] { $seen }
}
pizza-deed-attacked = attacked with { $card }
pizza-deed-repelled = repelled with { $cards }
pizza-deed-conceded = conceded
pizza-deed-kidnapped = kidnapped { $card }
pizza-deed-stole = stole { $card }
pizza-deed-removed = removed { $enemies } with { $cards }
pizza-deed-advanced = moved to station { $station }
pizza-deed-baked = baked { $pizza } for { $signed }
pizza-deed-score-missing = short of { $cards }
pizza-deed-score-hostile = spoiled by { $cards }
pizza-deed-score-double = perfect and so doubled
pizza-deed-stacked = put its cards on the fridge
pizza-deed-ordered = began { $pizza }
pizza-deed-finished = found no order left
pizza-deed-drew = drew { $count }

pizza-lay-all = Lay { $cards }
pizza-take-and-lay = { $count ->
    [one] Take { $card }, and lay it
   *[other] Take { $card }, and lay { $cards }
}
pizza-move-on = Move the pizza
pizza-and-draw = { $move }, and draw { $count }
pizza-or-pick-cards = Or pick others that add up to more than { $against }.
pizza-dig-pad = Dig deeper
