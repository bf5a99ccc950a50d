- name: toothache or a broken filling
  level: ROUTINE
  system: dental
  ages: [8, 85]
  onset: days
  pain: [1, 5]
  lay:
    - have a [toothache] when I eat sweets, no swelling
    - he [lost a filling] chewing toffee and it feels rough
    - my [tooth is killing me] with cold drinks but ibuprofen sorts it
    - he [chipped a tooth] on a fork and it hardly hurts
    - my [crown fell off] and I need it glued back
    - he has a [cavity] in a back molar that [aches] now and then
    - my [wisdom tooth] is coming through and the [gum is tender]
    - a [brace wire] is [rubbing his cheek] and he needs it trimmed
    - cannot get a dentist and I have a [nagging tooth pain], no fever
    - he has [sensitive teeth] and winces at ice cream
    - there is a [hole in my tooth] where food gets stuck
    - his [tooth twinges] when he bites but his face looks normal
    - a corner of my [filling broke] and the [tooth aches] a little
    - he has a [dull toothache] and is eating on the other side
  clinical:
    - "[dental pain]"
    - "[toothache]"
    - "[lost filling]"
    - "[chipped tooth]"
    - "L lower [molar pain], no facial swelling, afebrile"
    - "[dental caries], [cold sensitivity], needs dentist"
    - "[crown dislodged], minimal discomfort, eating ok"
    - "[wisdom tooth ache], opens mouth fully, no fever"
    - "[tooth pain], mild"
    - "[cracked filling] upper R, no abscess seen"
  extras: [bad breath, tender gum, food trapping, cold sensitivity, mild headache]

- name: dental abscess with a swollen face
  level: URGENT
  system: dental
  ages: [10, 80]
  onset: days
  pain: [6, 8]
  vitals: [low_fever]
  lay:
    - my [cheek has ballooned] from a [bad tooth], I can swallow and breathe fine
    - he has a [tooth abscess] with a [fever] and a [puffy face]
    - there is [pus] leaking by my molar and my [jaw is swollen] and hot
    - his [face is badly swollen] from a [rotten tooth]
    - on antibiotics for my tooth and the [swelling keeps growing]
    - he looks like a hamster on one side and has a [throbbing toothache] and [chills]
    - since my extraction the [socket is foul] and my [face is swelling]
    - he has an [infected wisdom tooth] and his [jaw is getting stiff], no drooling
    - got a [big gum boil] with a [temperature] and painkillers do nothing
    - his [upper lip and cheek] are [red and swollen] above an [infected tooth]
    - my root canal has flared into a [hot hard lump] on my jaw and I am [feverish]
    - he is diabetic and has a [dental infection] [spreading to his cheek]
    - an [abscessed tooth] has made my [face swell] and I feel [shivery]
    - he has [severe tooth pain] and a [swollen jaw], his voice and breathing are normal
  clinical:
    - "[dental abscess]"
    - "[facial swelling], dental"
    - "[toothache], [fever]"
    - "[odontogenic cellulitis]"
    - "[buccal swelling], [febrile], floor of mouth soft"
    - "[periapical abscess] failing PO abx, airway patent"
    - "[pericoronitis], [mild trismus], swallowing ok"
    - "post extraction [jaw swelling], [purulence], needs I&D"
    - "[tooth abscess], [swollen cheek]"
    - "[infected molar] with [facial cellulitis], no stridor"
  extras: [bad taste, earache, swollen glands, poor sleep, headache]

- name: dental infection spreading to the neck
  level: EMERGENCY
  system: dental
  ages: [18, 80]
  onset: hours
  pain: [7, 10]
  vitals: [fever, tachycardia, tachypnea]
  lay:
    - the swelling from my tooth has [spread down my neck] and I [cannot swallow]
    - he has a tooth abscess and his [tongue is pushed up] and he is [drooling]
    - it is just a bad tooth, but it is getting [hard to breathe] when I lie back
    - under his chin is [swollen hard as wood] and his [voice is muffled]
    - after my extraction my [throat is closing] and my [jaw is clamped shut]
    - his dental infection has given him a [bull neck] and [noisy breathing]
    - the [floor of my mouth] is [bulging] and I am [choking on saliva]
    - he has an infected molar and is now [confused] and [burning up]
    - my gum abscess has [shut my eye] and I am [seeing double] with a [fever]
    - he must [sit forward to breathe] because of the [swelling under his jaw]
    - the [redness] from my tooth has [reached my chest] and I am [gasping]
    - the dentist said his abscess is [blocking his airway] and called for help
    - my toothache has become a [huge neck swelling] and I am [struggling for air]
    - he is [dribbling] and [barely able to speak] with [both sides swollen] under the jaw
  clinical:
    - "[Ludwig's angina]"
    - "dental abscess, [stridor]"
    - "[submandibular swelling], [drooling]"
    - "[odontogenic sepsis]"
    - "[tongue elevated], [woody neck], [severe trismus]"
    - "dental infection [tracking to neck], [dysphagia], [dyspnea]"
    - "[floor of mouth swelling], [muffled voice], anesthesia paged"
    - "post extraction [deep space infection], [airway threatened]"
    - "?[Ludwig's], [airway risk]"
    - "infected molar, [bilateral neck swelling], [pooling saliva]"
  extras: [foul breath, chills, earache, sweating, restlessness]

- name: knocked-out tooth or bleeding socket
  level: URGENT
  system: dental
  ages: [8, 70]
  onset: minutes
  pain: [4, 7]
  lay:
    - my front [tooth got knocked out] and I have it in milk
    - he took an elbow to the mouth and a [permanent tooth came out], he did not black out
    - my [tooth snapped] in half and the [pink nerve is showing]
    - his two front [teeth are shoved backwards] and he cannot bite together
    - had a tooth pulled and the [socket keeps bleeding] through the gauze
    - he hit the pool edge and a [tooth is dangling] from the gum
    - a hockey ball [loosened three teeth] and [split my gum]
    - he is [still oozing blood] after his extraction despite biting down, not dizzy
    - yawned and my [jaw is stuck open], I can breathe fine
    - his [tooth was driven up] into the gum when he tripped
    - am holding my [whole tooth] in my hand, root and all, after a knock
    - he [smashed his front teeth] on the handlebars and is alert with no other injury
    - the dentist took out my molar and the [bleeding has restarted] and will not settle
    - he had a [tooth knocked clean out] playing rugby and we kept it moist
  clinical:
    - "[avulsed tooth]"
    - "[dental trauma]"
    - "[post-extraction bleeding]"
    - "[jaw dislocation]"
    - "[permanent incisor avulsed], in milk, no LOC"
    - "[tooth fx] with [pulp exposure], airway clear"
    - "[luxated teeth], [gingival lac], GCS 15"
    - "[socket oozing] despite pressure, on aspirin, stable"
    - "[tooth knocked out]"
    - "[displaced upper incisors] after sports blow, no head injury"
  extras: [fat lip, metallic taste, sore jaw, shakiness, tender gums]

- name: mouth ulcers and gum trouble
  level: ROUTINE
  system: dental
  ages: [10, 92]
  onset: days
  pain: [0, 3]
  lay:
    - have a [mouth ulcer] that stings with orange juice
    - his [gums bleed a little] when he brushes
    - this [canker sore] is pure torture but I am eating fine
    - his [dentures rub] and have left a [sore spot]
    - embarrassed about my [bad breath] and I want advice
    - he [bit his cheek] and it has left a [small white sore]
    - my [gums are receding] and look a bit [puffy]
    - he [grinds his teeth] at night and his [jaw clicks]
    - got a [cold sore] tingling on my lip again
    - he has [cracks at the corners] of his mouth
    - my [tongue is coated] and my [mouth is dry] from my inhaler
    - he has [tartar] building up and is overdue a [dental cleaning]
    - see [pink in the sink] after flossing and my [gums are tender]
    - he has a couple of [little ulcers] inside his lip and drinks normally
  clinical:
    - "[mouth ulcer]"
    - "[gingivitis]"
    - "[denture problem]"
    - "[halitosis]"
    - "[aphthous ulcers] x2, afebrile, tolerating PO"
    - "[gums bleed on brushing], no bruising elsewhere"
    - "[TMJ clicking], [bruxism], full mouth opening"
    - "recurrent [cold sore] lower lip, otherwise well"
    - "[canker sore]"
    - "[sore gums] from loose dentures, eating soft diet"
  extras: [bad taste, dry lips, mild stinging, sensitive teeth, coated tongue]
