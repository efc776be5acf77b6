"""Introductions as people give them. The sentences are model-written."""

import pytest

from voice_host.language.matcher import Matcher
from voice_host.messages.questions import Expect, question_for

# "?" stands where someone has no name yet, and "!" says that nobody else is playing.
INTRODUCTIONS = {
    "en": """
        I'm Sarah, and this is Leo, he's five => Sarah, Leo
        i'm sarah and this is leo he's five => Sarah, Leo
        my cousin Harper => Harper
        Noah, Isla and my cousin Harper => Noah, Isla, Harper
        it's Finn and his big sister Ruby => Finn, Ruby
        Hi, my name is Priya and I'm seven and a half => Priya
        Leo is 5 and Mia is 7 => Leo, Mia
        Mia, who's eight, and Theo, who's six => Mia, Theo
        I'm Tom and I've got my two kids, Ada and Jude => Tom, Ada, Jude
        I'm Sarah, Leo's mum, and this is Leo => Sarah, Leo
        I'm Nina and I love dinosaurs => Nina
        Tonight it's going to be Daddy, Grandma and little Arlo => Daddy, Grandma, Little Arlo
        Grandma Rose and Leo => Grandma Rose, Leo
        my mum and my brother, Sam => Mum, Sam
        my mum Sarah and my dad => Sarah, Dad
        there are three of us: Ava, Luca and Grandad => Ava, Luca, Grandad
        Eli's playing and Maya's playing too => Eli, Maya
        Leo and Leo's friend Sam => Leo, Sam
        Zara goes first, then Kofi, then Mum => Zara, Kofi, Mum
        we've got Max and Lily playing at the kitchen table => Max, Lily
        she's called Amelia and he's called Jack => Amelia, Jack
        my name is Anna Sophie => Anna Sophie
        Put down Harry and Meg => Harry, Meg
        the players are going to be jack and grace => Jack, Grace
        my name is Sam and my sister's name is Lucy => Sam, Lucy
        Tom's here and so is Anna => Tom, Anna
        Hannah, that's me, and Josh => Hannah, Josh
        I'm Sarah and leo => Sarah, Leo
        I'm Ada and I like Peppa => Ada
        Leo, give that to Mia and Sam => -
        my name's Cookie => Cookie
        me => ?
        me too => ?
        me and Leo => ?, Leo
        Emma, me and Dad => Emma, ?, Dad
        Oscar and I are playing => Oscar, ?
        just me and my dad => ?, Dad
        me and my brother => ?, ?
        me, I'm Ivy => Ivy
        just me => !
        it's just me, Leo => Leo, !
        I'm Leo and I'm on my own => Leo, !
        I'm hungry => -
        Leo, I'm hungry => -
        Leo and Mia, it's time for your bath => -
        this is boring => -
        that's Leo's cup => -
        give me the red one => -
        my brother is so silly => -
        I don't know => -
        only => -
    """,
    "fr": """
        Moi c'est Claire, et lui c'est Léo, il a cinq ans => Claire, Léo
        je m'appelle inès et j'ai sept ans et demi => Inès
        ma cousine Jade => Jade
        il y a Hugo, sa petite sœur Lina et mamie => Hugo, Lina, Mamie
        Léo qui a 6 ans et Manon qui a 8 ans => Léo, Manon
        on est trois : papa, Nino et Alice => Papa, Nino, Alice
        je suis Marc, le papa de Zoé, et voici Zoé => Marc, Zoé
        Mamie Jo et Tom => Mamie Jo, Tom
        moi, c'est Louise => Louise
        mon frère s'appelle Noé et moi c'est Lila => Noé, Lila
        on joue à trois, Lucas, Emma et leur maman => Lucas, Emma, Maman
        moi => ?
        Gabin et moi => Gabin, ?
        moi et ma maman => ?, Maman
        juste moi => !
        je suis fatigué => -
        Léo, viens à table => -
    """,
    "es": """
        Yo soy Marta y este es Leo, que tiene cinco años => Marta, Leo
        me llamo valeria y tengo siete años => Valeria
        mi prima Carla => Carla
        Hugo, la abuela y el abuelo => Hugo, Abuela, Abuelo
        Pablo y la abuela Carmen => Pablo, Abuela Carmen
        jugamos mamá, Dani y su hermana pequeña Noa => Mamá, Dani, Noa
        somos tres: Iker, Vega y papá => Iker, Vega, Papá
        ella se llama Sofía y él se llama Bruno => Sofía, Bruno
        vamos a ser Nico, el tío Luis y yo => Nico, Tío Luis, ?
        yo => ?
        Martín y yo => Martín, ?
        mi papá y yo => Papá, ?
        solo yo => !
        tengo hambre => -
        Leo, siéntate bien => -
    """,
    "de": """
        Ich bin Sarah, und das ist Leo, er ist fünf => Sarah, Leo
        ich heiße mila und ich bin sieben jahre alt => Mila
        meine Cousine Frieda => Frieda
        der Paul, seine kleine Schwester Leni und die Oma => Paul, Leni, Oma
        wir sind zu dritt: Papa, Emil und Ida => Papa, Emil, Ida
        Ich bin Jan und ich mag Dinosaurier => Jan
        Oma Inge und Finn => Oma Inge, Finn
        Noah spielt mit und Lina macht auch mit => Noah, Lina
        die Kinder heißen Paul und Anna => Paul, Anna
        ich => ?
        Anton und ich => Anton, ?
        ich und meine Mama => ?, Mama
        nur ich => !
        ich bin müde => -
        Leo, setz dich hin => -
    """,
}


def understood(matcher, text):
    heard = matcher.match(text, question_for(Expect.PLAYERS))
    if heard.intent != "players":
        return "-"
    names = list(heard.slots["names"])
    for place in reversed(heard.slots.get("unnamed", ())):
        names.insert(place, "?")
    return ", ".join(names + ["!"] * heard.slots.get("complete", False))


@pytest.mark.parametrize("lang", INTRODUCTIONS)
def test_names_are_taken_from_an_introduction(lang):
    matcher = Matcher(lang)
    expected = dict(row.strip().split(" => ") for row in INTRODUCTIONS[lang].strip().splitlines())
    assert {text: understood(matcher, text) for text in expected} == expected
