"""The words that links are compressed against, so that a position fits a QR code.

Links that are already out cannot be read without exactly these bytes: never change them.
"""

WORDS = (
    b'"variations":[{"id":,"parent":,"move":"notes":{"0":{"name":"comment":"title":"chapters":[{'
    b'"add ","search top ","search bottom ","dig ","take ","attack ","defend ","concede","kidnap ","steal ",'
    b'"remove "," with ","advance","bake","stack","draw ","fierce","stand_ins":["search":{"end":"played":['
    b'"attacker":"searched":true,"attacked":true,"step":"defence-draw","spoils","over",null,'
    b'"margherita","napoli","prosciutto","boscaiola","siciliana","diavola","americana","contadina",'
    b'"vegetariana","infernale","capricciosa","carnivora"],"turn":0}]},"moves":[],"at":{"chapter":0,"node":0}}'
    b'{"format":1,"game":"pizzabattle","seed":,"cards":"classic","rules":{},"position":{"players":[{"hand":['
    b'"],"order":"","station":,"toppings":["],"hostile":["],"score":,"baked":[{"order":"],"points":'
    b'"seen_by":[[0],[1],[0,1],"all"]}],"fridge":["],"fridge_seen_by":["all","all",[],[],"pairs":[{"orders":['
    b'"funghi","olive","zucchine","melanzane","patatine","peperoni","cotto","acciughe","wurstel","salamino",'
    b'"salsiccia","peperoncino","pomodoro","mozzarella","'
)
