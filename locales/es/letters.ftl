# Model-written translation of ../en/letters.ftl.

letter-greeting = Mi retoño:
letter-signature = Besos, Abuelo
letter-start = Manos a la obra
letter-close = Gracias, Abuelo

letter-welcome =
    Mis rodillas se jubilaron y me vine con ellas a la playa. La granja es tuya.

    Puede que haya descuidado el deshierbe un añito, o nueve. Hay maleza que ya tiene cara. Si te mira feo, no le bajes la mirada.

    Trabaja hasta quedarte sin aliento, recoge cada moneda y gástala en el granero. Un campo a la vez. Si desentierras la lata de semillas de tu abuela, aléjate un poco.
letter-field-orchard =
    Dice el cartero que ya se ve el portón. Ni se acordaba de que teníamos uno.

    Sigue el huerto de tu abuela. Ahí le pedí matrimonio, con abrojos en los dos calcetines. Son más duros que la maleza, así que afila ese azadón.
letter-field-flats =
    ¡El huerto, tan pronto! Le mostré tu carta a todo el muelle, y a una gaviota dos veces.

    Ahora, el llano. Ojo con las hormigas: se llevan cualquier moneda que dejes tirada. Con un buen pisotón cambian de idea.
letter-field-marsh =
    Ponte las botas, que toca el pantano. Talé esos árboles hace cuarenta años y los tocones aún no me perdonan.

    Tardan en salir, pero pagan bien. Y si oyes a los hongos cuchichear sobre un rey, no hagas caso. Todavía.
letter-field-hollow =
    Te debo la verdad. Hace mucho encontré un honguito en la cañada y, en broma, le hice una corona con una tapa de botella.

    Se lo tomó en serio.

    Limpia la cañada y saldrá a defenderla. Estoy muy arrepentido, y muy orgulloso de ti.
letter-king =
    Ese temblor es él. Desde mañana, el Rey Hongo vendrá temprano cada día hasta que lo venzas.

    Arranca su horda para cansarlo y luego preséntale tu bota. Si sigue en pie al anochecer, cena, pasa por el granero y vuelve a intentarlo.
letter-farewell =
    Lo lograste. Hasta aquí se oyó caer la corona.

    Trabajé esa tierra cincuenta años y nunca la vi tan linda. Tu abuela está bailando en el muelle, y la gaviota se fue.

    Vuelvo el domingo. Ve poniendo el café. Pienso sentarme en el porche a decirte que ahí te faltó un pedacito.
letter-replanting =
    Tardé treinta años en aprender esto: una granja crece mejor cuando te atreves a empezar de nuevo.

    Cuando quieras, ve al semillero y replanta. Dejas tus monedas, mejoras y campos, y recibes Semillas Raras y mejor tierra. Cuanto más lejos hayas llegado, más semillas.
letter-second-harvest =
    Conque le pasaste el arado a todo. ¡Qué agallas! Le quité el candado a mi cobertizo, y cada cosecha traerá artilugios nuevos al granero.

    Gasta tus semillas antes de salir. La maleza vuelve más fuerte, pero tú también.

letter-wilds-1 =
    Encontré un mapa viejo en mi otro pantalón, y la granja llega más lejos de lo que creía. En el pedazo que sigue dice “{ $field }”.

    Nunca puse un pie ahí. Cuéntame cómo es.
letter-wilds-2 =
    Al campo que sigue los vecinos le dicen “{ $field }”. También le dicen “esa selva”, pero no en mi cara.

    Muéstrales lo que hace esta familia con un azadón.
letter-wilds-3 =
    Próxima parada: “{ $field }”. Creo que gané ese campo al dominó.

    Si la cosa va lenta, replantar no es deshonra. Y deja semillas.
letter-wilds-4 =
    ¡Llegaste a “{ $field }”! Ahí perdí un buen sombrero.

    Si algo lo lleva puesto, primero el saludo y luego el pisotón.
