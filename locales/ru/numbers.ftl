## Lists, numbers and pages

list-and = { $first } и { $last }
list-and-more = { $first } и ещё { $more }
list-or = { $first } или { $last }

quoted = «{ $text }»

number-gain = +{ $number }
number-millions = { $number } млн
number-billions = { $number } млрд
number-trillions = { $number } трлн

page = Страница { $page } из { $pages }
page-previous = Назад
page-next = Дальше
