## The road's cities and opponents

city-name = { $city ->
   *[ostia] Ostia
    [pompeii] Pompeya
    [syracuse] Siracusa
    [carthage] Cartago
    [alexandria] Alejandría
    [rome] Roma
}
city-scene = { $city ->
   *[ostia] El puerto de Roma huele a pescado y a nuevos comienzos. La arena es el hueco entre dos carros.
    [pompeii] Es una ciudad soleada y con mucho futuro. Lo de la montaña de atrás seguro que no es nada.
    [syracuse] Aquí todo el mundo es un genio, y te lo hará saber.
    [carthage] En esta ciudad se consigue de todo, menos el elefante que encargaste.
    [alexandria] Aquí se guarda todo el saber del mundo. Límpiate los pies, por favor.
    [rome] Todos los caminos llevan aquí, lo que explica el tráfico. Cincuenta mil personas esperan para verte.
}

opponent-name = { $who ->
   *[bubo] Bubo
    [livia] Livia
    [pip] Pip
    [tullius] Tulio
    [marina] Marina
    [crusta] Crusta
    [felix] Félix
    [cassia] Casia
    [scribo] Scribo
    [vulcana] Vulcana
    [eureka] Eureka
    [thespis] Tespis
    [nonna] Nonna
    [zeno] Zenón
    [talos] Talos
    [hanno] Hanón
    [purpura] Púrpura
    [stranger] Forastero
    [salina] Salina
    [barca] Barca
    [tacita] Tácita
    [lumen] Lumen
    [amen] Amén
    [cat] El Gato
    [cleo] Cleo
    [longus] Longo
    [flamma] Flama
    [androcla] Androcla
    [rastrus] Rastro
    [invicta] Invicta
}
opponent-title = { $who ->
   *[bubo] Bubo el Maletero
    [livia] Livia la Pescadera
    [pip] Pip el Domagaviotas
    [tullius] Tulio el de Aduanas
    [marina] Marina la Capitana
    [crusta] Crusta la Panadera
    [felix] Félix el Vendecasas
    [cassia] Casia la Vidente
    [scribo] Scribo el Pintaparedes
    [vulcana] Vulcana la Herrera
    [eureka] Eureka la Inventora
    [thespis] Tespis el Actor
    [nonna] Nonna
    [zeno] Zenón el Pensador
    [talos] Talos el Autómata
    [hanno] Hanón el Montaelefantes
    [purpura] Púrpura la Tintorera
    [stranger] El Forastero Alto
    [salina] Salina la Salinera
    [barca] Barca el General
    [tacita] Tácita la Bibliotecaria
    [lumen] Lumen el Farero
    [amen] Amén la Momia
    [cat] El Gato del Templo
    [cleo] Cleo la Suplente
    [longus] Longo el Senador
    [flamma] Flama la Guardafuegos
    [androcla] Androcla, Dentista de Leones
    [rastrus] Rastro el del Rastrillo
    [invicta] Invicta la Invencible
}
opponent-weapon = { $who ->
   *[bubo] El baúl de alguien
    [livia] Atún del martes
    [pip] Nerón, la gaviota
    [tullius] El sello grande
    [marina] El ancla del barco
    [crusta] Pan del año pasado
    [felix] La letra pequeña
    [cassia] Bola de cristal
    [scribo] Brocha mojada
    [vulcana] Martillo de fragua
    [eureka] Catapulta de jabón
    [thespis] Puñal de goma
    [nonna] Cuchara de palo
    [zeno] Argumento de peso
    [talos] Puño de bronce
    [hanno] Saco de cacahuetes
    [purpura] Cucharón que gotea
    [stranger] Manga sospechosa
    [salina] Salero
    [barca] Mapa enrollado
    [tacita] Tomo doce
    [lumen] Espejo pulido
    [amen] Venda suelta
    [cat] Una pata
    [cleo] Áspid de utilería
    [longus] Breve introducción
    [flamma] Vela eterna
    [androcla] Tenazas grandes
    [rastrus] El rastrillo
    [invicta] Espada de campeona
}
opponent-taunt = { $who ->
   *[bubo] «Sin rencores. Casi todo lo hizo el baúl».
    [livia] «Vuelve mañana. El pescado estará todavía más fuerte».
    [pip] «¡Buena gaviota! Ahora devuélvele el almuerzo a esta persona tan amable».
    [tullius] «Su derrota ha sido aprobada. Siguiente, por favor».
    [marina] «¡Ja! Y ahora no te muevas, por favor, que haces olas».
    [crusta] «Te falta horno, cielo».
    [felix] «Mientras estabas en el suelo, compraste una villa».
    [cassia] «Mira que te lo dije».
    [scribo] «No te muevas, que te estoy escribiendo encima “Ganó Scribo”».
    [vulcana] «Mmm. Este material se dobla con nada. Vuelve cuando te enfríes».
    [eureka] «¡Funciona! ¿Por qué será?».
    [thespis] «¡No, no! Hay que caer con más sentimiento».
    [nonna] «¿Lo ves? Estás en los huesos. Siéntate y come».
    [zeno] «En teoría, eso no ha dolido».
    [talos] «GRACIAS POR SU VISITA. NO OLVIDE RETIRAR SUS DIENTES».
    [hanno] «Y eso que vine sin el elefante».
    [purpura] «Qué tono tan bonito el de ese moretón. ¿Te lo puedo copiar?».
    [stranger] «Cuac», dice el forastero, con voz de humano normal.
    [salina] «¿Te echo un poco en la herida?».
    [barca] «Te ataqué por la retaguardia. Me llevó todo el martes».
    [tacita] «Shhh».
    [lumen] «Perdona, ¿te daba en los ojos?».
    [amen] «Cinco siglitos más, por favor, y me levanto».
    [cat] El gato te mira y, muy despacio, empuja tu casco hasta tirarlo de la mesa.
    [cleo] «Nos complace. ¿Lo dije bien? ¿Ella lo dice así?».
    [longus] «Lo cual me lleva al segundo punto».
    [flamma] «Cierra al salir, que hay corriente».
    [androcla] «Puede que notes una ligera molestia. Ya puedes enjuagarte».
    [rastrus] «Me has dejado un hoyo. Ve a caerte a otro lado, por favor».
    [invicta] «Ay, no. Otra vez no. De verdad creí que lo lograbas».
}

opponent-story = { $who ->
   *[bubo] { $stars ->
       *[0] Bubo lleva once años cargando el mismo baúl por los muelles. Nadie ha venido a buscarlo.
        [1] Bubo se sienta en el baúl. Dice que no lo soltaba desde la primavera.
        [2] Le preguntas qué hay dentro. Bubo se escandaliza. Un maletero nunca mira.
        [3] El baúl cae y suena como una maraca. Bubo finge que no lo oyó, y tú también.
        [4] Debajo de la mugre hay una etiqueta. Dice «Roma», y al lado tiene dibujado un repollo.
        [5] Bubo confiesa que nunca ha salido de los muelles. No sabe muy bien por dónde queda Roma.
        [6] Bubo compra un mapa y otro par de sandalias. «Nos vemos allí», dice, y se va en dirección contraria.
    }
    [livia] { $stars ->
       *[0] Livia asegura que todo su pescado es fresco. Se pelea con cualquiera que olfatee.
        [1] «Cuando empezamos estaba fresco», dice Livia.
        [2] Rebaja el atún, que ha quedado muy tierno.
        [3] Los gatos del puerto han empezado a venir a tus peleas. Animan al pescado.
        [4] Livia te cuenta un secreto. No le gusta el pescado, y nunca le ha gustado.
        [5] Te muestra un pastel de miel que hizo ella. Casi no sabe a atún.
        [6] Livia abre un puesto de pasteles. Asegura que todos son frescos, y te mira fijamente la nariz.
    }
    [pip] { $stars ->
       *[0] Pip ha entrenado a cuarenta gaviotas para que ataquen a su señal. A las gaviotas nadie se lo ha dicho.
        [1] Pip grita «¡Al ataque!». Una gaviota le roba el sombrero.
        [2] Pip grita «¡De vuelta!». Las gaviotas le roban el otro sombrero.
        [3] Resulta que son las gaviotas las que han entrenado a Pip. Les trae pan a mediodía y nunca llega tarde.
        [4] Pip se declara en huelga. Las gaviotas se plantan frente a su casa y miran.
        [5] Tras largas negociaciones, las gaviotas aceptan obedecer una orden por semana.
        [6] Pip gasta la orden de esta semana. Cuarenta gaviotas te hacen una reverencia, y luego se llevan tu sándwich.
    }
    [tullius] { $stars ->
       *[0] Tulio te pregunta si tienes algo que declarar. Le declaras la guerra. Para eso hay un formulario.
        [1] Tu victoria no es válida, porque la rellenaste con tinta de otro color.
        [2] Tulio cobra aranceles por sus propios chichones, porque son importados.
        [3] Descubre que no tiene licencia para perder. Se pone una multa.
        [4] No puede pagar la multa, porque la ventanilla está cerrada. La ventanilla es él.
        [5] A Tulio se le acaban los formularios. Por primera vez levanta la vista, y resulta que hay mar.
        [6] Te sella «Puede pasar» en la frente y se toma las primeras vacaciones de su vida.
    }
    [marina] { $stars ->
       *[0] Marina es el terror de los siete mares. Su barco nunca ha salido del puerto, porque ella se marea.
        [1] Marina te entrega la llave del camino de la costa. Te lo recomienda de corazón: no se mueve.
        [2] Te ha seguido por tierra, y su tripulación trae el barco a hombros.
        [3] Ahora Marina practica en una bañera, un minuto al día.
        [4] Ha cruzado un estanque. La tripulación le compuso una canción de nueve estrofas.
        [5] Descubre que no se marea si es ella quien lleva el timón. Nunca la habían dejado probar.
        [6] Marina zarpa por fin, y vuelve para la cena. Dice que el mar está bien, pero se hace un poco largo.
    }
    [crusta] { $stars ->
       *[0] El pan de Crusta dura para siempre. Con él se hizo media muralla de la ciudad.
        [1] Se le cae el pan al suelo, y el suelo se agrieta.
        [2] Crusta te invita a probar una rebanada. Manda traer el serrucho.
        [3] El ejército le encarga doscientos panes y una catapulta.
        [4] Le preguntas cuánto tiempo los deja en el horno. «Ah, ¿hay que sacarlos?», dice Crusta.
        [5] Le sale un panecillo tierno por error, y se muere de vergüenza. La fila da la vuelta a la manzana.
        [6] Crusta guarda un pan duro de recuerdo. Dice que seguirá aquí dentro de dos mil años.
    }
    [felix] { $stars ->
       *[0] Félix vende casas con preciosas vistas a la montaña. Dice que el humo va incluido.
        [1] El suelo tiembla. Félix lo llama masaje de cortesía.
        [2] El jardín quema tanto que no se puede pisar. Félix añade «suelo radiante» a la factura.
        [3] Félix dice que la montaña se está acercando, así que las vistas solo pueden mejorar.
        [4] Le preguntas dónde vive él. Vive en un barco, con la vela izada.
        [5] Le vuelve la conciencia. Félix tenía alquilada su habitación.
        [6] Félix le vende a todo el mundo una granja bien lejos, a un precio justo. Pasa una semana en cama.
    }
    [cassia] { $stars ->
       *[0] Casia ve el futuro y siempre acierta. Nadie le hace caso, porque habla entre dientes.
        [1] Te entrega una nota que escribió la semana pasada. Dice: «Ay».
        [2] Casia ha traído un cojín, y lo ha puesto justo donde aterriza.
        [3] Te avisa del escalón. Le pides que lo repita, y tropiezas con el escalón.
        [4] Le preguntas por qué pelea, si ya sabe el final. Dice que le gusta lo del medio.
        [5] Le prestas una trompeta para que hable por ella. Toda la ciudad se entera de que el viernes lloverá.
        [6] El viernes todo el mundo lleva paraguas. Casia llora. Eso no lo vio venir.
    }
    [scribo] { $stars ->
       *[0] Scribo ha escrito «Scribo estuvo aquí» en todas las paredes de la ciudad. Se le está acabando el aquí.
        [1] Al amanecer, una pared dice: «Scribo se resbaló».
        [2] Otra pared dice: «A Scribo le daba el sol en los ojos». La pelea fue de noche.
        [3] Alguien le ha corregido la ortografía. Scribo está furioso, y un poco enamorado.
        [4] Le deja un poema a esa mano misteriosa. Se lo devuelve con un seis sobre diez.
        [5] Ahora discuten todas las noches en la pared de las termas. La gente lleva sillas.
        [6] Una pared nueva dice: «Scribo y Marcia estuvo aquí». Debajo, en rojo: «estuvieron».
    }
    [vulcana] { $stars ->
       *[0] Vulcana tiene la fragua dentro de la montaña. La ciudad cree que es un volcán. Es su carácter.
        [1] Vulcana cuenta hasta diez, y la montaña solo tose. Te deja pasar, rumbo al barco.
        [2] Le han recomendado un pasatiempo tranquilo. Ha tejido una cadena.
        [3] Vulcana prueba a respirar hondo. Derrite el yunque.
        [4] Te cuenta qué le da tanta rabia. Solo le encargan espadas, y a ella le gustan las cucharas.
        [5] Le encargas una cuchara. Durante tres días, la montaña guarda silencio.
        [6] Es la mejor cuchara del mundo. Brotan flores en la montaña, y las casas ya cuestan el doble.
    }
    [eureka] { $stars ->
       *[0] Eureka tiene sus mejores ideas en la bañera, y sale corriendo a probarlas. Pelea en toalla.
        [1] «¡Interesante!», dice Eureka desde el suelo, y se lo apunta en el brazo.
        [2] Tenía una idea genial, pero se dio otro baño y se le borró.
        [3] Eureka dice que con un palo lo bastante largo podría mover el mundo. Mueve una cabra.
        [4] Le ha puesto ruedas a la bañera, para ahorrar tiempo. No tiene frenos.
        [5] Inventa los frenos, poco después de necesitarlos.
        [6] Por fin Eureka tiene la idea de su vida: una toalla con mangas. La ciudad le da una medalla.
    }
    [thespis] { $stars ->
       *[0] Tespis es famoso por lo bien que se muere. Lleva toda la semana esperando esta pelea.
        [1] Tespis tarda veinte minutos en caer. Hay un intermedio.
        [2] Se levanta, pregunta si la luz era buena y se cae otra vez.
        [3] Un crítico escribe que a su actuación le falta vida. Tespis se lo toma como un elogio.
        [4] Le ofrecen el papel de un hombre que sobrevive. No tiene ni idea de cómo se hace.
        [5] Te observa durante días y toma apuntes sobre cómo seguir de pie.
        [6] La noche del estreno, Tespis llega vivo al final. De la sorpresa, el que se desploma es el público.
    }
    [nonna] { $stars ->
       *[0] Nonna es la abuela de todo el mundo. Solo entró en la arena para llevarle una bufanda a alguien, y sigue invicta.
        [1] «Muy bien, tesoro», dice Nonna, y te da una moneda para caramelos.
        [2] Te pregunta por qué nunca vienes a verla. Estuviste aquí ayer.
        [3] Te cuenta que el nieto de su vecina ya ha vencido a tres campeones.
        [4] Nonna ha traído sopa. El árbitro detiene la pelea, porque él también quiere.
        [5] Te das cuenta de que se ha pasado todas las peleas tejiendo, y con la mano buena.
        [6] La bufanda era para ti desde el principio. Te queda un poco larga. «Ya crecerás», dice Nonna.
    }
    [zeno] { $stars ->
       *[0] Zenón ha demostrado que nada se mueve, así que no puedes pegarle. Su tortuga no lo ve tan claro.
        [1] Zenón explica que tu golpe solo recorrió la mitad del camino. Lo explica desde el suelo.
        [2] Ha demostrado que su ojo morado es cuestión de puntos de vista.
        [3] La tortuga ha apostado por ti.
        [4] Zenón dice que jamás podrá llegar a la salida. La tortuga va y lo espera fuera.
        [5] Le pregunta a la tortuga cómo lo hace. Ella pone una pata delante de otra. Zenón no sale de su asombro.
        [6] Zenón llega caminando a su casa por primera vez en años. Dice que es una excepción.
    }
    [talos] { $stars ->
       *[0] Talos es un gigante de bronce que vigila el puerto. Sus instrucciones se perdieron hace mucho.
        [1] «ARTÍCULO INESPERADO EN LA ZONA DE COMBATE», dice Talos, y abre el puerto.
        [2] Alguien lo ha apagado y lo ha vuelto a encender. Ya está aquí, y te pide que elijas un idioma.
        [3] Un pájaro le ha hecho un nido en la oreja. Ahora Talos pelea con mucho cuidado por ese lado.
        [4] Han nacido los polluelos. «QUÉ ES ESTO QUE SIENTO», dice Talos. «SERÁ ÓXIDO».
        [5] Encuentras sus instrucciones, debajo de su pie. Lo construyeron para regar las plantas.
        [6] Ahora Talos vigila un jardincito. «QUE TENGA UN BUEN DÍA», dice, y por una vez lo dice de corazón.
    }
    [hanno] { $stars ->
       *[0] Hanón es el mejor jinete de elefantes de la ciudad. Tiene la silla, el sombrero y la escalera. Solo le falta el elefante.
        [1] Hanón dice que con el elefante habría sido otra historia.
        [2] Ya ha encargado uno. Debería llegar entre el lunes y el invierno.
        [3] Un aviso dice que el elefante vino y no había nadie en casa. Hanón estaba en casa.
        [4] Le han dejado el elefante a un vecino. El vecino lo niega, a gritos, por el ruido.
        [5] Por fin llega. Es muy pequeño y le da por la rodilla.
        [6] Hanón lo lleva a cuestas a todas partes. «El año que viene me toca a mí», dice con orgullo.
    }
    [purpura] { $stars ->
       *[0] Púrpura fabrica el tinte que solo pueden llevar los emperadores. Se hace con caracoles pasados, así que nunca le falta espacio.
        [1] Ganas, y acabas de color púrpura. Un soldado que pasa se cuadra ante ti.
        [2] Ha salpicado a una cabra. Por ley, ahora la cabra gobierna una pequeña provincia.
        [3] La cabra ha bajado los impuestos y es muy popular.
        [4] Roma manda a un inspector. Resbala junto a la tina y tiene que arrestarse a sí mismo.
        [5] Púrpura confiesa que su color favorito es el beis.
        [6] Tiñe de púrpura toda la ciudad, para que nadie sea más que nadie. La cabra se retira con honores.
    }
    [stranger] { $stars ->
       *[0] El forastero lleva un abrigo largo y se tambalea un poco. Dice que es un solo hombre, normal y corriente.
        [1] Del abrigo cae una pluma. El forastero dice que es un bigote.
        [2] Le ofreces un poco de pan. Lo acepta su barriga.
        [3] Sus piernas quieren seguir peleando, pero su mitad de arriba ha visto un estanque.
        [4] El abrigo se abre. Son tres gansos. Por educación, todo el mundo mira a otro lado hasta que se recolocan.
        [5] Solo querían que los tomaran en serio. Les estrechas el ala uno por uno.
        [6] El forastero sale elegido concejal. Es el único que puede ganarse a sí mismo por dos votos a uno.
    }
    [salina] { $stars ->
       *[0] Salina jamás le ha dicho nada amable a nadie. Dice que tienes cara de estar esperándolo.
        [1] «He visto cosas mejores», dice Salina. «En una pared, pintadas por un niño».
        [2] Dice que peleas como una lechuga hervida. Es lo primero que te dice con alguna vitamina.
        [3] Salina dice que no lo hiciste «del todo mal». Después tiene que acostarse un rato.
        [4] Alguien del público te insulta. Salina lo entierra en sal. Ese trabajo es de ella.
        [5] Te da una bolsita. Es azúcar. Dice que fue un error del pedido.
        [6] «Bien hecho», dice Salina. A lo lejos, el mar se vuelve dulce por un momento.
    }
    [barca] { $stars ->
       *[0] El general Barca nunca ataca de frente. Para llegar al otro lado de esta arena, ha cruzado dos montañas.
        [1] Barca dice que perder era parte del plan. Te indica el camino a Egipto, pasando por Hispania.
        [2] Llega tarde, porque fue a la cocina por mar.
        [3] Barca te ha rodeado, él solo. Ahora le da vueltas la cabeza.
        [4] Confiesa que nunca hubo un plan. Tiene el mapa al revés, y es demasiado orgulloso para preguntar.
        [5] Le das la vuelta al mapa. Lo mira un buen rato. «¿Roma estaba TAN cerca?».
        [6] Barca entra derecho por una puerta principal. Nunca se vio sorpresa igual. Es su mayor victoria.
    }
    [tacita] { $stars ->
       *[0] Tácita custodia medio millón de pergaminos. Puedes pelear con ella, pero en voz baja.
        [1] Cae sin hacer ruido y levanta un cartelito que dice «Ay».
        [2] El público ha aprendido a ovacionar con las cejas.
        [3] Tácita te archiva en «Plagas, persistentes».
        [4] Hay un pergamino que debieron devolver hace noventa años. Ella piensa en él todas las noches.
        [5] Lo encuentras debajo de la pata coja de su propio escritorio.
        [6] Tácita se adentra en el desierto y grita «¡HURRA!». Luego vuelve y se pone una multa.
    }
    [lumen] { $stars ->
       *[0] Lumen cuida el faro más alto del mundo. Ha bajado novecientos escalones para esto, y olvidó el casco arriba.
        [1] Sube a buscar el casco. Cuando vuelve, ha olvidado las sandalias.
        [2] Lumen tiene piernas de caballo y brazos de fideo.
        [3] Te cuenta por qué el fuego es tan grande. Le da miedo la oscuridad.
        [4] Todos los marineros del mundo creen que lo hace por ellos. Le mandan postales.
        [5] Le haces compañía mientras limpian el brasero. Ve las estrellas por primera vez.
        [6] Lumen dice que allá arriba debe de haber alguien con más miedo que él. Lo saluda todas las noches.
    }
    [amen] { $stars ->
       *[0] Amén se echó una siestecita hace dos mil años. Alguien lo ha despertado, y tú tienes cara de culpable.
        [1] Amén ya viene vendado, lo que le ahorra mucho tiempo al médico.
        [2] Te echa una maldición, pero es muy antigua. Tu pirámide tendrá goteras.
        [3] Dice que hoy no le pone corazón. Lo tiene en casa, en un frasco.
        [4] Le pisas una punta suelta, y se queda un rato girando. Hay mucho menos Amén del que creías.
        [5] Amén no logra volver a dormirse. Ya ha contado todas las ovejas de la historia.
        [6] Le lees el reglamento de la arena. En la página dos ya duerme, y sonríe.
    }
    [cat] { $stars ->
       *[0] Aquí el gato es un dios, y lo sabe. Ha aceptado pelear contigo, o quizá solo se está estirando.
        [1] El gato lo hizo a propósito. Se lame una pata.
        [2] El gato pide salir de la arena. Luego pide entrar. Luego pide salir.
        [3] Los sacerdotes le han hecho un trono de oro. Se sienta en la caja en la que venía el trono.
        [4] Hay medio ratón en tu cama. Los sacerdotes dicen que es un gran honor.
        [5] El gato ya ha perdido contigo cinco de sus siete vidas, y ha empezado a hacer cuentas.
        [6] El gato se duerme sobre tus pies. Por ley, no puedes moverte hasta que despierte. Te pierdes dos cenas.
    }
    [cleo] { $stars ->
       *[0] La reina está ocupada, así que Cleo la sustituye. Lleva así nueve años, y todavía lee lo que se apunta en la mano.
        [1] Cleo dice: «Puedes ir a Roma, sale por la izquierda». Lo último no había que leerlo.
        [2] Ha firmado la paz con tres países, porque se saltó una línea del guion.
        [3] Cleo le escribe a la reina para preguntar cuándo vuelve. La carta se la entregan a Cleo.
        [4] Llega una postal. La verdadera reina ahora cría abejas, y le dice que se quede con el gorro.
        [5] Cleo se lava los apuntes de la mano. Dice algo de su propia cosecha, y le sale bastante bien.
        [6] La reina Cleo contrata a una suplente y se toma su primer día libre. Lo pasa peleando contigo.
    }
    [longus] { $stars ->
       *[0] El senador Longo quisiera decir unas palabras antes de la pelea. Las empezó en marzo.
        [1] Califica su derrota de «victoria en sentido contrario».
        [2] Longo crea una comisión para averiguar quién le está pegando.
        [3] La comisión informa de que probablemente eres tú, pero pide una prórroga.
        [4] Dice «Y para terminar». La gente corre por las calles con la noticia.
        [5] Se ha quedado afónico. Aprovechando el silencio, el Senado aprueba cuatrocientas leyes.
        [6] Recupera la voz, y toda Roma espera. «Buena pelea», dice Longo. Es su discurso más famoso.
    }
    [flamma] { $stars ->
       *[0] Flama custodia el fuego sagrado, que jamás se ha apagado. Lo dice un poco demasiado rápido.
        [1] Cae con la vela en alto. Algo en su bolsillo suena a fósforos.
        [2] «Son para los dientes», dice Flama.
        [3] Bueno, sí, se apagó una vez. Estaba resfriada.
        [4] Se apaga casi todos los jueves. Ella pide fuego en el puesto de salchichas.
        [5] El sumo sacerdote siempre lo ha sabido. En sus tiempos se lo pedían a un señor que vendía castañas.
        [6] Flama decide que un fuego es eterno mientras alguien vuelva a encenderlo. Te compra una salchicha.
    }
    [androcla] { $stars ->
       *[0] Androcla les cuida los dientes a los leones de la arena. Tú no le das ningún miedo.
        [1] Desde el suelo, mira hacia arriba y te dice que te cepilles mejor las muelas.
        [2] Te pregunta por tus vacaciones justo cuando tienes la boca llena de arena.
        [3] Los leones han venido a mirar. Tienen unas sonrisas preciosas.
        [4] Androcla les ha dicho que los gladiadores dan caries. Por eso hace años que no se comen a ninguno.
        [5] A ella le duele una muela, pero se niega a ir. Le dan miedo los dentistas.
        [6] Tú le das una mano, y un león, la otra. Al final hay tres premios por portarse bien.
    }
    [rastrus] { $stars ->
       *[0] Rastro lleva cuarenta años rastrillando esta arena y se sabe todos los trucos. Justo había terminado cuando la pisaste.
        [1] Rastrilla la marca de su caída y pregunta: «¿Qué caída?».
        [2] Rastro lee tus huellas. Dice que piensas demasiado con el pie izquierdo.
        [3] Ha formado a todos los campeones de Roma, sobre todo a base de suspiros.
        [4] Te limpias los pies antes de entrar. A él se le ha metido algo en el ojo.
        [5] Te lleva a la grada más alta. Desde allí, las líneas de la arena dibujan el mar.
        [6] Rastro te deja rastrillar una esquina. Después la repasa, pero solo una vez.
    }
    [invicta] { $stars ->
       *[0] Invicta podrá retirarse cuando alguien la venza. Lleva once años esperando. Lo único que quiere es plantar repollos.
        [1] El Coliseo enmudece. Entonces Invicta lanza el casco al aire y lo celebra más que nadie. Roma es tuya.
        [2] Ha vuelto, solo por una pelea. No puede empezar su huerta, porque el correo le perdió las semillas.
        [3] Las guardó ella misma, hace once años, en un baúl. En la etiqueta dibujó un repollo.
        [4] Hay noticias de un hombre con un baúl. Lo han visto en Egipto, preguntando el camino.
        [5] Llaman a la puerta. «Un paquete», dice Bubo. «Perdón por la espera. Firme aquí».
        [6] El primer repollo es para ti. Toda la gente del camino ha venido a cenar, y los gansos han traído abrigo.
    }
}
