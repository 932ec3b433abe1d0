## Lists, numbers and pages

list-and = { $first } and { $last }
list-and-more = { $first } and { $more } more
list-or = { $first } or { $last }

quoted = “{ $text }”

number-gain = +{ $number }
# These three are for pictures, which have little room.
number-millions = { $number }M
number-billions = { $number }B
number-trillions = { $number }T

page = Page { $page } of { $pages }
page-previous = Previous
page-next = Next
