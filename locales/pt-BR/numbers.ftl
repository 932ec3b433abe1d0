## Lists, numbers and pages

list-and = { $first } e { $last }
list-and-more = { $first } e mais { $more }
list-or = { $first } ou { $last }

quoted = “{ $text }”

number-gain = +{ $number }
number-millions = { $number } mi
number-billions = { $number } bi
number-trillions = { $number } tri

page = Página { $page } de { $pages }
page-previous = Anterior
page-next = Próxima
