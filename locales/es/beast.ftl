## The beast

command-beast = Muestra la bestia de esta semana, contra la que lucha todo el servidor
command-caesar-beast = Elige dónde se publica la bestia semanal, u ofrece una recompensa por su caída
    .channel = El canal donde se publican la salud y la caída de la bestia
    .reward = Se sortea una vez entre quienes ataquen, cuando caiga la próxima bestia
    .coins = Se pagan una vez, por sorteo entre quienes ataquen, cuando caiga la próxima bestia
    .clear = Verdadero para quitar el canal y la recompensa

beast = Bestia
beast-button = Bestia
beast-lesson =
    Cada semana, todo el servidor lucha contra una bestia. `/beast` la muestra.
    Puedes atacar una vez al día, y guardar hasta tres ataques mientras dure la semana. Un ataque dura hasta { $rounds } rondas, y la bestia no se cura del daño. Los niveles no cuentan, así que todo el mundo ayuda.
    Cuando la bestia cae, quienes la golpearon reciben monedas, sobre todo según su número de ataques. Si el lunes sigue en pie, se escapa, y reciben un tercio.
beast-rules = Puedes atacar una vez al día, y el ataque dura hasta { $rounds } rondas. Quienes golpean a la bestia reciben monedas cuando cae.
beast-reason = caza de la bestia
beast-way-in = Atácala con `/beast`.
beast-score = { $damage } de daño
beast-alt = { $beast }, con { $left } de sus { $health } puntos de salud.
beast-picture-state = { $stage ->
   *[fallen] ¡Cayó!
    [escaped] ¡Escapó!
}
beast-try = 🐲 Cazar a la bestia
beast-try-blurb = Todo el servidor lucha contra ella durante una semana.

beast-escapes = ⏳ La bestia se escapa { $when }.
beast-grows = 📈 Esta bestia gana salud cada vez que alguien más se une a la caza.
beast-prize = 🎁 Cuando la bestia caiga, una de las personas que la atacaron ganará { $reward }.
beast-fallen = ¡{ $beast } ha caído!
beast-escaped = { $beast } se ha escapado
beast-last-blow = 💥 El golpe final: { $member }
beast-prize-won = 🎁 ¡{ $member } gana { $reward }!
beast-fallen-pay = Quienes golpearon a la bestia reciben su parte.
beast-escaped-pay = Quienes golpearon a la bestia reciben un tercio de su parte.
beast-next = La próxima bestia llega { $when }.
beast-button-attack = Atacar
beast-button-celebrate = Celebrar
beast-celebration = 🎉 { $wording ->
   *[0] Vuelves a contar cómo fue la caza. La bestia es más grande cada vez.
    [1] Posas para una estatua con un pie sobre la bestia. La tarde se te hace larga, y a ella más.
    [2] Bailas sobre una mesa hasta que el dueño te pide que se la devuelvas.
    [3] Compras una figurita de madera de la bestia, y también la derrotas.
}

beast-attacks = 🎯 Ataques que te quedan: **{ $count }**
beast-no-attacks = 🎯 No te quedan ataques. Podrás volver a atacar { $when }.
beast-attack-waits = ⏸️ Tienes a medias un ataque a la bestia.
beast-tally = Tu número de participante es el { $number }. Ataques: **{ $attacks }** · Daño: **{ $damage }**
beast-share = { $coin } Tu parte es de **{ $coins }**.
beast-paid-last-week = { $coin } Recibiste { $coins } por la bestia de la semana pasada.

beast-round = { $beast } · Ronda { $round }/{ $rounds }
beast-down = { $is_own_blow ->
    [yes] 💥 **¡Has dado el golpe final!**
   *[no] 🎉 ¡La bestia ha caído!
}
beast-rest-counts = El resto de tu ataque cuenta de todos modos.
beast-knocked-out = Quedas fuera de combate, pero el daño que hiciste cuenta.
beast-result = ⚔️ Tu ataque hace { $damage } de daño

beast-reward = La recompensa de la bestia
beast-draw = sale quien ocupa el puesto { $nth } de los { $hunters } que quedan en la lista
beast-hunters-in-file = El archivo enumera los números de quienes atacaron y podían ganar. Si sale alguien con un veto, se le quita de la lista y la tirada se repite.

beast-settings-title = 📜 La bestia en este servidor
beast-posted-in = 📣 La salud y la caída de la bestia se publican en { $channel }.
beast-not-posted = 📣 La bestia no se publica en ningún canal. Los miembros la ven con `/beast` y `/fight`.
beast-no-prize = 🎁 No hay recompensa por derrotarla.
beast-settings-advice = `/caesar beast clear:true` quita el canal y la recompensa. `/caesar career` fija la paga.
beast-channel-closed = No puedo publicar en { $channel }. Dame allí los permisos Ver canal, Enviar mensajes e Insertar enlaces, o elige otro canal.

## The beasts

beast-name = { $beast ->
   *[bully] El Gran Glotón
    [hydra] La Hidra
    [minotaur] El Minotauro
    [kraken] El Kraken
    [goose] El Gran Ganso
    [cyclops] El Cíclope
    [sphinx] La Esfinge
    [cerberus] Cerbero
}
beast-story = { $beast ->
   *[bully] { $stage ->
       *[alive] El Gran Glotón se ha comido todos los caramelos, y ahora se ha fijado en el Coliseo. Cree que es un pastel.
        [fallen] El Gran Glotón se echa a llorar y lo devuelve todo. Hay cosas un poco masticadas.
        [escaped] Al Gran Glotón lo llaman a cenar. Se lleva la muralla este, para el postre.
    }
    [hydra] { $stage ->
       *[alive] La Hidra tiene nueve cabezas, y están en una reunión. Cinco han votado a favor de comerse la ciudad.
        [fallen] Las cabezas se echan la culpa unas a otras, se hacen un nudo y ruedan hasta el mar.
        [escaped] La Hidra se retira a deliberar. Volverá cuando encuentre una fecha que les venga bien a las nueve.
    }
    [minotaur] { $stage ->
       *[alive] El Minotauro por fin ha encontrado la salida de su laberinto. Como se niega a preguntar el camino, ahora anda perdido por el mercado.
        [fallen] El Minotauro se sienta y acepta un mapa. Se lo come, pero por algo se empieza.
        [escaped] El Minotauro gira tres veces a la izquierda y nadie vuelve a verlo. En la cristalería respiran aliviados.
    }
    [kraken] { $stage ->
       *[alive] El Kraken ha subido por el río y se ha atascado en las termas. Se ha quedado con todas las toallas.
        [fallen] El Kraken lo va soltando todo, brazo por brazo. En el último tenía el tapón.
        [escaped] El Kraken se escurre por el desagüe con las mejores sandalias del alcalde puestas. Los cuatro pares.
    }
    [goose] { $stage ->
       *[alive] Solo es un ganso. Es tan alto como un templo, y ha visto tu sándwich.
        [fallen] El Gran Ganso dice «cuac» bajito y pone un huevo de disculpa. Resulta que era gansa, y la ciudad tiene tortilla para un año.
        [escaped] El Gran Ganso vuela hacia el sur. Se recomienda a quienes vivan bajo su ruta que no salgan de casa.
    }
    [cyclops] { $stage ->
       *[alive] El Cíclope ha perdido su único lente de contacto. Lo busca a tientas, sobre todo encima de las casas.
        [fallen] El Cíclope cae de narices, y ahí está el lente. Da las gracias a todo el mundo y pide perdón por lo de las casas.
        [escaped] El Cíclope le pide disculpas a un árbol, le da la mano a una torre y se pierde por las colinas.
    }
    [sphinx] { $stage ->
       *[alive] La Esfinge se ha echado en mitad del camino principal. Nadie puede pasar sin resolver su acertijo, y se le ha olvidado cuál era.
        [fallen] «¡Una toalla!», grita la Esfinge al caer. «¡La respuesta era una toalla!». La pregunta sigue sin aparecer.
        [escaped] La Esfinge se acuerda de que dejó algo en el horno hace cuatro mil años.
    }
    [cerberus] { $stage ->
       *[alive] El perro del inframundo anda suelto. Tiene tres cabezas y una sola pelota, y quiere jugar contigo.
        [fallen] Cerbero se pone patas arriba, cansado y feliz. Hacen falta doscientas personas para rascarle la barriga.
        [escaped] Allá en las profundidades, alguien agita una caja de galletas. Cerbero desaparece, y la fuente de la plaza también.
    }
}
