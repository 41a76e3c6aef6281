"""PizzaBattle's rules. They import only `engine` and `i18n`."""
