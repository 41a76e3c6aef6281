glastonbury-habit-ending = The last cards
glastonbury-habit-spells = Casting spells
glastonbury-habit-take = Which card to take
