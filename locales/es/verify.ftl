command-verify = Repite las tiradas de una partida o un giro ya terminados a partir de su secreto
    .game = Su número, que está al pie de su mensaje

fairness-topic = Dados sin trampa
fairness-lesson =
    Cada partida muestra el SHA-256 de un secreto antes de su primera tirada, y revela el secreto al terminar. `/wheel odds` muestra el hash de tu próximo giro.

    Cada tirada sale de ese secreto y del último clic, así que nadie que juegue puede preverla y nadie puede cambiarla sin que se note. `/verify` repite las tiradas y adjunta un archivo que puedes comprobar por tu cuenta.

verify-game = Partida { $game } · { $title }
verify-holds = { $draws ->
    [one] ✅ Verificado: el secreto coincide con su hash y vuelve a dar la misma tirada.
   *[other] ✅ Verificado: el secreto coincide con su hash y vuelve a dar las mismas { $draws } tiradas.
}
verify-fails = ❌ Esta prueba falla: { $flaw }.
verify-draw = Tirada { $counter }: { $meaning }
verify-setting = Reglas de la casa: { $setting }
verify-prize = Ese punto cae en **{ $prize }**.
verify-rest = El archivo tiene el resto ({ $draws }), como las de barajar y las de la máquina.
verify-values =
    SHA-256 `{ $hash }`
    Secreto `{ $secret }`
    Sello `{ $seal }`
verify-yourself = Compara estos datos con los mensajes de la partida. Para comprobarlo sin confiar en mí, ejecuta `ludus verify { $file }` en tu equipo.

verify-not-a-number = { $typed } no es un número de partida. Lo encontrarás al pie de su mensaje.
verify-still-secret = La partida { $game } sigue en curso, así que su secreto sigue sellado. Verifícala cuando termine.
verify-no-proof = En este servidor no constan tiradas de una partida { $game }. Revisa el número al pie de su mensaje.
verify-no-dice = La partida { $game } no usa dados, así que no hay nada que verificar.
verify-setting-in-file = El archivo recoge las participaciones en orden y cada repetición del sorteo. Si sale alguien que no puede ganar, la tirada se repite.
