command-story = Las escenas de Candy Royale propias de este servidor
command-story-add = Añade una escena
    .text = Por ejemplo: {"{1}"} le vende un charco a {"{2}"}. Cada participante es un número, de {"{1}"} a {"{4}"}
    .effect = Encuentra o pierde: {"{1}"}. Roba: {"{1}"} a {"{2}"}. Queda fuera: el número más alto
command-story-list = Muestra las escenas de este servidor
command-story-remove = Quita una escena
    .scene = Su número, o algunas de sus palabras
command-story-clear = Quita todas las escenas de este servidor
command-story-import = Añade las escenas de un archivo
    .file = Una exportación de Ludus, o eventos de un simulador de Los juegos del hambre; hasta 1 MB
command-story-export = Descarga las escenas de este servidor en un archivo
command-story-builtin = Activa o desactiva las escenas que trae Ludus
    .on = Si los royales las usan junto a las de este servidor

story-effect = { $effect ->
    [find] encuentra
    [lose] pierde
    [steal] roba
    [out] fuera
   *[nothing] nada
}
story-title = 📖 Escenas de este servidor · { $count } de { $most }
story-none = Este servidor no tiene escenas propias. `/story add` escribe una, y `/story import` lee un archivo.
story-added = 📖 Escena #{ $number } añadida
story-meaning = { $effect ->
    [find] Aquí { $first } gana caramelos.
    [lose] Aquí { $first } pierde caramelos.
    [steal] Aquí { $first } le quita caramelos a { $second }.
    [out] Aquí { $last } queda fuera.
   *[nothing] Aquí nadie gana ni pierde caramelos.
}
story-bad-scene = { $fault ->
    [too-long] Esa escena es demasiado larga. No pases de { $longest } caracteres.
    [too-many-entrants] Una escena tiene { $cast } participantes como máximo. Se escriben de `{"{1}"}` a `{"{4}"}`.
    [missing-entrant] A esa escena le falta alguien. Escribe `{"{1}"}`, `{"{2}"}`, etc., sin saltarte ningún número; un robo necesita dos.
    [markup] Esa escena tiene un marcador entre paréntesis o corchetes que Ludus no conoce. Escribe los participantes de `{"{1}"}` a `{"{4}"}`.
    [repeated] Este servidor ya tiene esa escena.
    [no-room] Este servidor ya tiene sus { $most } escenas. Haz espacio con `/story remove`.
   *[unreadable] Esa escena tiene un carácter que no se puede mostrar. Escríbela de nuevo sin él.
}
story-not-found = { $count ->
    [0] Ninguna escena coincide con { $typed }. `/story list` muestra sus números.
   *[other] { $count } escenas coinciden con { $typed }. Indica el número de una, que verás en `/story list`.
}
story-removed = 🗑️ Esta escena no saldrá en los royales que empiecen desde ahora:
story-clear-question = { $count ->
    [one] ¿Quitar la única escena de este servidor? Puedes guardarla antes con `/story export`.
   *[other] ¿Quitar las { $count } escenas de este servidor? Puedes guardarlas antes con `/story export`.
}
story-cleared = { $count ->
    [one] 🗑️ Se quitó { $count } escena.
   *[other] 🗑️ Se quitaron { $count } escenas.
}
story-exported = { $count ->
    [one] 📖 Aquí tienes la escena de este servidor. `/story import` vuelve a leer el archivo.
   *[other] 📖 Aquí tienes las { $count } escenas de este servidor, una por línea. `/story import` vuelve a leer el archivo.
}
story-builtin = { $on ->
    [yes] Las escenas de Ludus están activadas. Las de este servidor tienen el doble de probabilidad de salir.
   *[no] Las escenas de Ludus están desactivadas. Solo salen cuando este servidor no tiene ninguna que sirva.
}

## Importing

story-import-title = { $count ->
    [one] 📖 Se leyó { $count } escena
   *[other] 📖 Se leyeron { $count } escenas
}
story-import-question = Al mostrar una escena, los números entre llaves se sustituyen por nombres. Aún no ha cambiado nada. **Confirmar** añade lo leído a las escenas de este servidor.
story-left-out = **Omitidas: { $count }**
story-left-out-lines = - { $fault ->
    [too-long] { $count } de más de { $longest } caracteres
    [too-many-entrants] { $count } con más de { $cast } participantes
    [missing-entrant] { $count } con participantes de menos
    [several-out] { $count } con más de una muerte
    [endgame] { $count } para una fase final, que un royale no tiene
    [encoding] { $count } con letras que no se guardaron en UTF-8
    [markup] { $count } con un marcador que Ludus no conoce
    [blocked] { $count } con una palabra bloqueada
    [repeated] { $count } que este servidor ya tiene
    [no-room] { $count } por encima de las { $most } que admite este servidor
   *[unreadable] { $count } que no pude leer
} ({ $count ->
    [one] línea { $lines }
   *[other] líneas { $lines }
})
story-nothing-read =
    Ese archivo no tiene escenas que añadir. Envía un archivo de texto UTF-8 con líneas como `find: {"{1}"} encuentra un turrón.`, o el archivo de eventos de un simulador de Los juegos del hambre.
    { $left_out }
story-import-gone = Ese archivo ya se añadió o se canceló, o lleva más de un día esperando. `/story list` muestra lo que hay.
story-too-many-lines = Ese archivo tiene más de { $most } líneas. Divídelo y envía las partes de una en una.
story-blocked-meanwhile = Escenas omitidas por una palabra bloqueada después de la vista previa: { $count }.
story-imported = { $count ->
    [one] 📖 { $count } escena añadida, a partir del próximo royale.
   *[other] 📖 { $count } escenas añadidas, a partir del próximo royale.
}{ $left_out ->
    [0] {""}
   *[other] {" "}Las que se añadieron mientras tanto ocuparon el lugar de { $left_out }.
}
