error-no-move = This line has no move { $number }: its moves run from 0, the start, to { $last }.
widget-no-inspector = This game has nothing to inspect.
widget-still = A still picture of the widget { $name }. Run the cell to use it.
stepper-place = Move { $number } of { $last }
widget-save = Save this game as a file
widget-open = Open a game
widget-start-again = Start again
widget-to-game = Back to the game, at move { $number }
widget-offer = { $count ->
    [one] Bring back the move or note made here earlier
   *[other] Bring back { $count } moves and notes made here earlier
}
widget-offer-sketch = Bring back the position built here earlier
widget-offer-lesson = Carry on with the lesson where you left it
widget-offer-not-now = Not now
