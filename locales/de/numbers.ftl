## Lists, numbers and pages

list-and = { $first } und { $last }
list-and-more = { $first } und { $more ->
    [one] noch { $more }
   *[other] { $more } weitere
}
list-or = { $first } oder { $last }

quoted = „{ $text }“

number-gain = +{ $number }
number-millions = { $number } Mio
number-billions = { $number } Mrd
number-trillions = { $number } Bio

page = Seite { $page } von { $pages }
page-previous = Zurück
page-next = Weiter
