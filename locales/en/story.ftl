command-story = This server's own scenes for Candy Royale
command-story-add = Add a scene
    .text = Such as: {"{1}"} trades {"{2}"} a puddle. Entrants are {"{1}"} to {"{4}"}
    .effect = find, lose: {"{1}"} does. steal: {"{1}"} from {"{2}"}. out: the highest number goes
command-story-list = Show this server's scenes
command-story-remove = Remove a scene
    .scene = Its number, or some of its words
command-story-clear = Remove all of this server's scenes
command-story-import = Add the scenes of a file
    .file = An export from Ludus, or a Hunger Games simulator's events file; up to 1 MB
command-story-export = Get this server's scenes as a file
command-story-builtin = Switch the scenes that Ludus brings on or off
    .on = Whether royales use them beside this server's own

story-effect = { $effect ->
    [find] find
    [lose] lose
    [steal] steal
    [out] out
   *[nothing] nothing
}
story-title = 📖 This server's scenes · { $count } of { $most }
story-none = This server has no scenes of its own. `/story add` writes one, and `/story import` reads a file.
story-added = 📖 Scene #{ $number } is in
story-meaning = { $effect ->
    [find] Here { $first } gains candy.
    [lose] Here { $first } loses candy.
    [steal] Here { $first } takes candy from { $second }.
    [out] Here { $last } drops out.
   *[nothing] Here no candy moves.
}
story-bad-scene = { $fault ->
    [too-long] That scene is too long. Keep it to { $longest } characters.
    [too-many-entrants] A scene has { $cast } entrants at most. Write them as `{"{1}"}` to `{"{4}"}`.
    [missing-entrant] That scene lacks an entrant. Write them as `{"{1}"}`, `{"{2}"}` and so on, with no number left out; a theft needs two.
    [markup] That scene has a placeholder in brackets that Ludus does not know. Write entrants as `{"{1}"}` to `{"{4}"}`.
    [repeated] This server has that scene already.
    [no-room] This server has its { $most } scenes. Make room with `/story remove`.
   *[unreadable] That scene holds a character that can't be shown. Type it again without.
}
story-not-found = { $count ->
    [0] No scene fits { $typed }. `/story list` shows their numbers.
   *[other] { $count } scenes fit { $typed }. Give the number of one, which `/story list` shows.
}
story-removed = 🗑️ This scene is in no royale that starts from now on:
story-clear-question = { $count ->
    [one] Remove this server's one scene? `/story export` saves it first.
   *[other] Remove all { $count } of this server's scenes? `/story export` saves them first.
}
story-cleared = { $count ->
    [one] 🗑️ { $count } scene is gone.
   *[other] 🗑️ { $count } scenes are gone.
}
story-exported = { $count ->
    [one] 📖 Here is this server's scene. `/story import` reads the file back.
   *[other] 📖 Here are this server's { $count } scenes, one a line. `/story import` reads the file back.
}
story-builtin = { $on ->
    [yes] The built-in scenes are on. This server's own are twice as likely.
   *[no] The built-in scenes are off. They still tell whatever this server has no scene for.
}

## Importing

story-import-title = { $count ->
    [one] 📖 { $count } scene was read
   *[other] 📖 { $count } scenes were read
}
story-import-question = When a scene is shown, players' names replace the numbers in braces. Nothing has changed yet. **Confirm** adds the scenes to this server.
story-left-out = **Left out: { $count }**
story-left-out-lines = - { $fault ->
    [too-long] { $count } of over { $longest } characters
    [too-many-entrants] { $count } with more than { $cast } entrants
    [missing-entrant] { $count } with an entrant missing
    [several-out] { $count } with more than one death
    [endgame] { $count } for an endgame, which a royale lacks
    [encoding] { $count } with letters that were not saved as UTF-8
    [markup] { $count } with a placeholder that Ludus does not know
    [blocked] { $count } with a blocked word
    [repeated] { $count } already here
    [no-room] { $count } past this server's { $most }
   *[unreadable] { $count } that could not be read
} ({ $count ->
    [one] line { $lines }
   *[other] lines { $lines }
})
story-nothing-read =
    That file has no scene to add. Send a UTF-8 text file with lines such as `find: {"{1}"} spots a toffee.`, or a Hunger Games simulator's events file.
    { $left_out }
story-import-gone = That file has been added or cancelled already, or has waited more than a day. `/story list` shows what is here.
story-too-many-lines = That file has more than { $most } lines. Split it, and send the parts one by one.
story-blocked-meanwhile = Scenes left out for a word that was blocked after the preview: { $count }.
story-imported = { $count ->
    [one] 📖 { $count } scene is in, from the next royale on.
   *[other] 📖 { $count } scenes are in, from the next royale on.
}{ $left_out ->
    [0] {""}
   *[other] {" "}Scenes that were added meanwhile took the place of { $left_out }.
}
