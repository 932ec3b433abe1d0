command-capsule = Seal a note that is posted here some days from now
    .note = What the note says
command-capsule-days = Set how long a time capsule stays sealed
    .days = The number of days

capsules = Time capsules
capsule-too-long = That note is too long. Keep it to { $most } characters.
capsule-already = You have a sealed capsule already. You can seal another once it has opened.
capsule-sealed = ⏳ Your note is sealed. It opens here { $when }.
capsule-days-set = ✅ New capsules stay sealed for this many days: { $days }.
capsule-opened = ⌛ A time capsule from { $member } has opened: { $note }
capsule-discard = Discard
capsule-discarded = Your note has been discarded.
capsule-gone = That capsule has been opened or discarded already.
