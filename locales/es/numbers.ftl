## Lists, numbers and pages

list-and = { $first } y { $last }
list-and-more = { $first } y { $more } más
list-or = { $first } o { $last }

quoted = «{ $text }»

number-gain = +{ $number }
number-millions = { $number }M
number-billions = { $number } mil M
number-trillions = { $number } bill.

page = Página { $page } de { $pages }
page-previous = Anterior
page-next = Siguiente
