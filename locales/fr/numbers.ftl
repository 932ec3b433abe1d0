## Lists, numbers and pages

list-and = { $first } et { $last }
list-and-more = { $first } et { $more } { $more ->
    [one] autre
   *[other] autres
}
list-or = { $first } ou { $last }

quoted = « { $text } »

number-gain = +{ $number }
number-millions = { $number } M
number-billions = { $number } Md
number-trillions = { $number } Bn

page = Page { $page } sur { $pages }
page-previous = Précédent
page-next = Suivant
