error-no-move = This line has no move { $number }: its moves run from 0, the start, to { $last }.
widget-no-inspector = This game has nothing to inspect.
widget-still = A still picture of the widget { $name }. Run the cell to use it.
stepper-place = Move { $number } of { $last }
