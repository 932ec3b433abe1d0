## The scenes in the haunted house. scenes.ftl has the rules for writing them.

scenes-haunted = { $effect ->
   *[find]
        <1> le plancha la sábana al fantasma, que tiene una cita. Cobra en bombones.
        <1> se queda sin color del susto. La bruja dice «tú lo que tienes es hambre» y le llena la bolsa.
        <1> le tapa la luna al hombre lobo, que hoy tiene una boda. Recibe un <sweet> y una invitación.
        <1> asiste por error a la lectura del testamento y hereda los caramelos. El difunto se acerca a dar la enhorabuena.
        <1> le pregunta al Coco qué tal duerme él. Nadie se lo había preguntado, y le regala sus dulces.
        <1> le dice a la momia que no aparenta más de dos mil años. Se gana un <sweet>.
        <1> abre el armario prohibido. Estaba prohibido porque ahí guarda el conde los chocolates.
    [lose]
        <1> tiembla tanto que los caramelos se le desenvuelven solos y salen rodando escaleras abajo.
        <1> le ofrece al vampiro un <sweet>. Se lo devuelve con dos agujeritos y sin nada dentro.
        <1> le da dulces al esqueleto, que está en los huesos. Por más que le da, no mejora.
        <1> guarda sus bombones en un baúl con dientes. Pensó que eran de adorno.
        <1> rompe un espejo. Le dan a elegir entre siete años de mala suerte y pagar en caramelos. Paga.
        <1> se asoma al caldero y se le cae un <sweet>. La bruja prueba: justo lo que le faltaba.
    [steal]
        <1> le tiende una mano helada a <2> desde debajo de la cama. <2> pone en ella sus dulces, sin preguntar.
        <1> le cuenta a <2> la leyenda de la bolsa que se vacía sola. Está basada en hechos de ahora mismo.
        <1> le quita un <sweet> a <2>, que grita pidiendo ayuda. Los fantasmas le ponen un ocho.
        <1> se mete en la armadura y extiende el guante. <2> cuelga ahí sus caramelos, y el perchero se va.
        <1> le alquila a <2> la única vela, a cambio de dulces. Luego sopla, y le ofrece un fósforo.
        <1> dice ser el tatarabuelo de <2> y le reclama una deuda en bombones. <2> paga, por respeto.
        <2> se tapa los ojos y pide «avísame cuando acabe». <1> le avisa cuando se acaban sus caramelos.
        <2> deja un rastro de dulces para no perderse en el sótano. <1> va detrás, dejándolo todo limpísimo.
    [out]
        <1> ve a un fantasma atravesar la pared e intenta lo mismo. Era de cartón, y daba a la calle.
        <1> pregunta «¿hay alguien ahí?». Le contestan «no», y se va a casa a pensarlo.
        <1> quita las telarañas, por ayudar. Eran de la boda de la condesa. Le ponen la maleta en la puerta.
        <1> abre las cortinas para que entre el solecito. Los vampiros votan su expulsión desde debajo de la mesa.
        <1> se esconde en silencio, pero los dientes le tocan las castañuelas. El Gran Glotón dice «olé». Fuera.
        <1> barre un poco con la escoba equivocada y aterriza en <place>.
        <1> se esconde en un sarcófago justo el día en que hay que devolverlo a Egipto.
        <1> le pide indicaciones al jinete sin cabeza, que no sabe dónde la tiene. Acaba en otro pueblo.
        <1> ve a la bruja convertir a su primo en <animal>, y recuerda de pronto que tiene dentista. Se va.
        <1> se refugia bajo una sábana que ya estaba ocupada. Pide perdón y abandona la casa.
        <1> dice tres veces su propio nombre ante el espejo y se aparece en el baño de su casa.
        <1> aguanta los aullidos y las cadenas, pero ve la factura de la calefacción y huye para siempre.
        <1> le lanza un hueso al perro. Era del mayordomo, que le señala la salida con el otro brazo.
        <1> baja al sótano a investigar un ruidito, como en las películas. Era el Gran Glotón masticando. Fuera.
        <1> le dice a <2> «qué bonito tu sombrero». <2> no lleva sombrero. Se va corriendo, con el murciélago.
    [nothing]
        <1> juega a las cartas con un fantasma. Se le ven todas, incluso de espaldas.
        <1> invoca a los espíritus. «Todos nuestros espíritus están ocupados. No se retire».
        <1> les cuenta a los fantasmitas una historia de vivos. Esta noche dormirán con la luz apagada.
        <1> oye pasos en el piso de arriba. Es un <animal> en pantuflas, y también oyó algo abajo.
        <1> invita al esqueleto a bailar. Dice que hoy no tiene cuerpo.
        <1> y <2> se ceden el paso ante la puerta del desván. Nunca se vio tanta educación.
}
