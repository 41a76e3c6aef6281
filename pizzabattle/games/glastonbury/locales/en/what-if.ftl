## Glastonbury: the what-if

glastonbury-if-next = { $corner ->
    [yes] Next turn: { $steps } to a corner, and no card.
   *[no] Next turn: { $steps } to the line { $first }–{ $last }.
}
glastonbury-if-change = Your cauldron goes from { $before } to { $after }.
glastonbury-if-offer = On offer there, unless it is taken first
glastonbury-if-shut = The cauldrons are shut, so no set is shown. The chances still come from a perfect memory.
glastonbury-if-summons = Only the { $count } most promising summons are shown. “Best moves” has them all.
glastonbury-if-label = Suppose another deck: { $verb ->
    [take] take { $card }
    [summon] summon { $card }
    [move] walk
    [end] end the turn
   *[other] cast { $card }
}
