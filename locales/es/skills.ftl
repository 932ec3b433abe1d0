## Skills, and the weapons that can be found

skill-name = { $skill ->
   *[crusher] Mazazo
    [trickster] Picardía
    [riposte] Contragolpe
    [thick-skin] Piel dura
    [light-feet] Pies ligeros
    [iron-guard] Guardia férrea
    [shove] Empujón
    [stonewall] Muralla
    [momentum] Impulso
    [payback] Desquite
    [wary] Cautela
    [tiebreaker] Desempate
    [dancer] Danza
    [fast-start] Arranque
    [warm-up] Calentamiento
    [stamina] Aguante
    [cornered] Sin salida
    [finisher] Remate
    [spite] Rencor
    [second-wind] Segundo aire
    [applause] Aplausos
    [seen-it] Ya me la sé
    [underdog] Cuesta arriba
    [untouchable] Intocable
}
skill-effect = { $skill ->
   *[crusher] Un Ataque que gana hace un { $percent }% más de daño.
    [trickster] Una Finta que gana hace un { $percent }% más de daño.
    [riposte] Un Bloqueo que gana hace un { $percent }% más de daño.
    [thick-skin] Recibes un { $percent }% menos de daño si tu Ataque pierde.
    [light-feet] Recibes un { $percent }% menos de daño si tu Finta pierde.
    [iron-guard] Recibes un { $percent }% menos de daño si tu Bloqueo pierde.
    [shove] Haces un { $percent }% más de daño en un empate.
    [stonewall] Recibes un { $percent }% menos de daño en un empate.
    [momentum] Haces un { $percent }% más de daño si ganas justo después de ganar.
    [payback] Haces un { $percent }% más de daño si ganas justo después de perder.
    [wary] Recibes un { $percent }% menos de daño si pierdes dos veces seguidas.
    [tiebreaker] Haces un { $percent }% más de daño en la ronda que sigue a un empate.
    [dancer] Haces un { $percent }% más de daño si cambias de jugada y ganas.
    [fast-start] Haces un { $percent }% más de daño en la ronda 1.
    [warm-up] Recibes un { $percent }% menos de daño en las rondas 1 y 2.
    [stamina] Haces un { $percent }% más de daño a partir de la ronda 5.
    [cornered] Haces un { $percent }% más de daño si tienes menos de media barra de salud.
    [finisher] Haces un { $percent }% más de daño si tu rival tiene menos de media barra de salud.
    [spite] Haces un { $percent }% más de daño en las rondas que pierdes.
    [second-wind] Un Bloqueo que gana te cura un { $percent }% del daño que hace.
    [applause] Una Finta que gana te cura un { $percent }% del daño que hace.
    [seen-it] Recibes un { $percent }% menos de daño si tu rival repite jugada.
    [underdog] Recibes un { $percent }% menos de daño mientras tu barra de salud sea la más baja.
    [untouchable] Recibes un { $percent }% menos de daño en las rondas que ganas.
}
skills-do-not-add-up = Las habilidades no se suman. En cada ronda solo cuentan la mejor que tengas de daño, la mejor de defensa y la mejor de curación.
skills-replace = Elige una habilidad para reemplazar { $skill }

command-arena-skills = Elige las dos habilidades que llevas a los duelos
duel-skills-title = ✨ Tus habilidades de duelo
duel-skills-intro = Llevas dos habilidades a cada combate contra otro miembro. Puedes elegir entre todas, y cambiarlas es gratis.

weapon-bonus = { $stance } hace un { $percent }% más de daño
find-name = { $find ->
   *[practice-sword] Espada de práctica
    [frying-pan] Sartén
    [broom] Escoba furiosa
    [ham] Jamón entero
    [sling] Honda de pastor
    [sandal] Chancla de mamá
    [fishing-rod] Caña de pescar
    [olives] Bolsa de aceitunas
    [candle] Vela de cumpleaños
    [wishbone] Hueso de la suerte
    [bell] Campana de la cena
    [quill] Pluma envenenada
    [trident] Tenedor de Neptuno
    [axe] Orgullo del leñador
    [hammer] Mazo del juez
    [hunting-bow] Segundo arco de Diana
    [net] Red enredada
    [discus] Plato olímpico
    [hourglass] Reloj de arena lento
    [scroll] Pergamino larguísimo
    [amphora] Ánfora sin fondo
    [chain] Correa de Cerbero
    [tusk] Colmillo del gran jabalí
    [claw] Pinza del rey cangrejo
    [beehive] Colmena con inquilinas
    [boomerang] Palo fiel
    [scorpion] Escorpión de bolsillo
    [mirror] Espejo de Medusa
    [snake-staff] Serpiente de cabecera
    [mask] Máscara de dos humores
    [column] Columna maestra
    [toothpick] Palillo de Hércules
    [thunderbolt] Rayo prestado
    [love-bow] Arco de Cupido
    [moon] Rebanada de luna
    [volcano] Vesubito
}
rarity = { $rarity ->
   *[common] ⚪ Común
    [rare] 🔵 Rara
    [epic] 🟣 Épica
    [legendary] 🟡 Legendaria
}
