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
    - my [tooth hurts] a bit when I chew, no swelling or fever
    - he has a [sore tooth] and his dentist is closed
    - a piece of my [filling crumbled] while I was flossing
    - his [cap came loose] on a caramel and it isn't painful
    - hot coffee sends a [zing] through one of my teeth
    - he [cracked a molar] on popcorn and it's just a little sharp
    - my [veneer popped off] and I look ridiculous
    - he has [tooth decay] with a [brown spot] that aches slightly
    - my [dental bridge is wobbly] and I can't get an appointment
    - a [bracket snapped off] his braces at lunch
    - clove oil is keeping my [dull toothache] under control
    - his [temporary filling] fell out and the gap feels odd
    - a [jagged tooth edge] keeps catching my tongue
    - he has a [wiggly milk tooth] that is a bit tender
    - my [teeth ache] since I had them whitened
    - he thinks he needs a [root canal], tylenol controls the [ache]
    - I've a [seed wedged] between two teeth and it niggles
    - his [retainer broke] and his teeth feel tight
    - my [gnashers are murdering me] with sweets but I slept fine
    - he has a [grumbling back tooth] and is eating on the other side
    - my [enamel flaked] off a corner and there's no bleeding
    - his [bite feels high] and [mildly sore] after yesterday's drilling
    - a bit of [old filling] came away in a crusty roll and my tongue won't leave the [hole] alone, it barely hurts
    - he gets a [zing in one molar] with ice water, it's gone in seconds and he's chewing and sleeping fine
    - my [back tooth] is giving me hell with ice cream, but no fever, no puffy face and I can open wide
    - I am having [mild tooth pain] when food gets stuck in the cavity, clove oil is helping and there is no swelling
    - he [chipped a tooth] on a popcorn kernel at the movies, no bleeding, just a [sharp edge] he wants smoothed down
    - I'm scared stiff of dentists and my [crown has come off], it doesn't really ache but I keep worrying about it
    - the [plomb from my tooth] fell out last week, now is [little sensitive] with hot tea, I eat on other side
    - he's made a huge drama of a [niggly tooth], yet his cheek looks normal and he just polished off a whole pizza
    - a corner of my [filling broke] and the [tooth aches] a little
    - he has a [dull toothache] and is eating on the other side
  brief:
    - I have a [toothache]
    - he [lost a filling]
    - '[chipped tooth]'
    - my [tooth hurts]
    - he has a [sore tooth]
    - '[sensitive teeth]'
    - my [filling fell out]
    - his [tooth aches] a bit
  clinical:
    - '[dental pain]'
    - '[toothache]'
    - '[lost filling]'
    - '[chipped tooth]'
    - L lower [molar pain], no facial swelling, afebrile
    - '[dental caries], [cold sensitivity], needs dentist'
    - '[crown dislodged], minimal discomfort, eating ok'
    - '[wisdom tooth ache], opens mouth fully, no fever'
    - '[odontalgia]'
    - '[dentalgia]'
    - '[broken filling]'
    - '[tooth decay]'
    - '[loose crown]'
    - '[cracked tooth], minor'
    - '[dentin hypersensitivity]'
    - '[orthodontic wire] irritation'
    - '[reversible pulpitis], relieved by NSAIDs'
    - '[fractured restoration], no abscess'
    - '[enamel chip], Ellis I, pulp covered'
    - '[debonded veneer], cosmetic concern'
    - '[carious premolar], [mild ache], systemically well'
    - '[impacted third molar], intermittent discomfort'
    - '[amalgam fell out], needs temporary dressing'
    - '[food impaction], [tooth soreness], no trismus'
    - '[tooth pain], mild'
    - '[cracked filling] upper R, no abscess seen'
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
    - one side of my [face is swollen] from a [toothache], breathing normally
    - he has an [abscessed tooth] and his [cheek is twice] its size
    - I woke with a [golf ball] on my jaw beside a [decayed molar]
    - his [gum is oozing pus] and he's [running a temperature]
    - my [broken tooth got infected] and my [face looks lopsided]
    - he has [chipmunk cheek] and [pounding tooth pain], swallowing is okay
    - there's a [foul taste] from a [swelling] by my tooth and I'm [shivery]
    - his [tooth infection] has [puffed up] under his eye, vision is fine
    - my [dental implant is infected] and the [cheek is hot]
    - he has a [pus pocket] on his gum and a [fat jaw]
    - three days of amoxicillin and my [tooth abscess] is [bigger]
    - his [jawline is bulging] and [tender] below a black stump of tooth
    - my [palate has a lump] above a [pulsing tooth] and I feel [fluey]
    - the dentist says his [abscess needs lancing] today
    - my face has [blown up] round a [crowned tooth], my neck is normal
    - he can't sleep for [tooth agony] and his [cheek is shiny red]
    - I have [swollen glands], [sweats] and a [badly infected gum]
    - he looks like he has [mumps] on the side of his [bad molar]
    - my [abscess burst] in my mouth but the [facial swelling] is increasing
    - his [lip is puffed out] over a [dead front tooth], tongue is normal
    - since the filling my [cheek is tight] and [inflamed] and I have [fever]
    - he has a [festering tooth] and a [squishy swelling] along his jaw
    - that broken molar kicked off on Friday and now I look like a [lopsided hamster], it's [throbbing] badly but swallowing is no problem
    - his [jaw is swollen] like a golf ball beside a [rotten tooth] and he's running hot, he's breathing and drinking okay
    - I am having [severe tooth pain] for three days and today [one cheek is swollen] with fever, clove oil is not helping
    - there's [foul pus] leaking from my gum and the [side of my face] has blown up overnight, no dentist can fit me in
    - he lost a filling months ago and today his [cheek is hot] and [bulging], he's shivery but his tongue and throat feel normal
    - my root canal has gone bad, my [face is puffing out] by the hour and Advil won't dent the [pounding ache], airway feels fine
    - he was up all night holding frozen peas to a [raging toothache], and this morning his [upper lip and cheek] are fat and red
    - my back tooth is infected and the [face became big] on the left, I have [temperature] but can open the mouth and drink
    - an [abscessed tooth] has made my [face swell] and I feel [shivery]
    - he has [severe tooth pain] and a [swollen jaw], his voice and breathing are normal
  brief:
    - I have a [tooth abscess]
    - he has [toothache] and [swollen face]
    - '[dental abscess], [fever]'
    - my [tooth hurts], [cheek is swollen]
    - his [tooth is infected], [face swelling]
    - '[toothache] with [fever]'
    - he has an [abscessed tooth]
    - I have [toothache], [jaw very swollen]
  clinical:
    - '[dental abscess]'
    - '[facial swelling], dental'
    - '[toothache], [fever]'
    - '[odontogenic cellulitis]'
    - '[buccal swelling], [febrile], floor of mouth soft'
    - '[periapical abscess] failing PO abx, airway patent'
    - '[pericoronitis], [mild trismus], swallowing ok'
    - post extraction [jaw swelling], [purulence], needs I&D
    - '[tooth abscess]'
    - '[dental infection], [swelling]'
    - '[dentoalveolar abscess]'
    - '[facial cellulitis], dental source'
    - '[periodontal abscess]'
    - '[swollen jaw], [toothache]'
    - '[infected tooth], [pyrexia]'
    - '[gum abscess], [cheek edema]'
    - '[canine space infection], eye unaffected'
    - '[fluctuant vestibular swelling], handling secretions'
    - '[mandibular swelling], carious molar, voice normal'
    - '[peri-implant abscess], [chills]'
    - '[maxillary swelling], [draining pus], maxfax review'
    - '[facial asymmetry] from [apical infection]'
    - '[infected socket], [lymphadenopathy], no dysphagia'
    - '[buccal space abscess], neck supple'
    - '[tooth abscess], [swollen cheek]'
    - '[infected molar] with [facial cellulitis], no stridor'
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
    - my tooth infection has [swollen my throat] and I'm [struggling to breathe]
    - his [neck has ballooned] from a rotten molar and he [can't talk]
    - my [tongue won't fit] in my mouth since this abscess spread
    - he has a bad tooth and now a huge [double chin] and is [slobbering]
    - after my wisdom tooth came out I [can't swallow water] and my [neck is rigid]
    - his abscess has [spread to both sides] under the jaw and he's [wheezing]
    - I have toothache, a [hot potato voice] and [swelling to my collarbone]
    - he [can't open his mouth] and [spit runs out] since the tooth flared
    - the [pus has tracked] into my throat and I feel [strangled]
    - his infected tooth has left him [delirious] and [shaking with fever]
    - my [tongue is touching] the roof of my mouth from [swelling underneath]
    - he has a [purple crackling neck] below his infected gum
    - my root canal infection is [pressing on my windpipe]
    - he sleeps upright as the [jaw swelling] [chokes him] lying flat
    - the oral surgeon says I have [Ludwig's] and may need a breathing tube
    - his dental abscess has turned to [blood poisoning] and he's [collapsing]
    - I don't like to fuss, but my tooth [swelling is throttling me]
    - he makes a [squeaking sound] inhaling and his [jaw and neck] are huge
    - my molar abscess now gives me [chest pain] and a [tight swollen neck]
    - his upper tooth infection has his [eye bulging] and he's [drowsy]
    - since the implant my [throat is narrowing] and my [speech is thick]
    - he's [turning blue] with a [massive swelling] from jaw to throat
    - my back tooth has throbbed all week and now [under my jaw] is [hard and swollen], I'm spitting in a cup because I [can't swallow]
    - he had a molar pulled on Friday and his [neck is like a bullfrog], his voice is muffled and his [breathing is noisy]
    - I was going to wait for the dentist, only the [gum swelling] has reached my collarbone and I [can't breathe lying down]
    - his tooth was having pus, now [full neck is swollen], mouth is not opening and [saliva is falling] continuously
    - that rotten wisdom tooth has blown up so bad my [tongue is jammed upward] and I'm [struggling for air]
    - he calls it a spot of toothache, but he's feverish, his [throat is bulging] on both sides and [sips come back out]
    - I have bad tooth and now the [neck is big], red and hot, [throat feels closing] and I cannot eat even soup
    - he's on antibiotics for an abscessed tooth but the [floor of his mouth] has ballooned, and he's leaning forward [dribbling] and [gasping]
    - my toothache has become a [huge neck swelling] and I am [struggling for air]
    - he is [dribbling] and [barely able to speak] with [both sides swollen] under the jaw
  brief:
    - I have [toothache], [can't breathe]
    - he has [tooth abscess], [can't swallow]
    - '[tooth infection], [neck swelling fast]'
    - my [tooth abscess] is [closing my throat]
    - his [tooth's infected], [struggling to breathe]
    - '[dental abscess], [drooling and choking]'
    - my [tooth's infected], [throat swelling shut]
    - he has [toothache], [swollen neck], gasping
  clinical:
    - '[Ludwig''s angina]'
    - dental abscess, [stridor]
    - '[submandibular swelling], [drooling]'
    - '[odontogenic sepsis]'
    - '[tongue elevated], [woody neck], [severe trismus]'
    - dental infection [tracking to neck], [dysphagia], [dyspnea]
    - '[floor of mouth swelling], [muffled voice], anesthesia paged'
    - post extraction [deep space infection], [airway threatened]
    - '[Ludwig angina]'
    - '[submandibular space infection]'
    - '[sublingual swelling], [dyspnoea]'
    - '[deep neck abscess], dental'
    - '[descending mediastinitis]'
    - '[dental sepsis], [hypotensive]'
    - '[cervical necrotizing fasciitis]'
    - '[parapharyngeal spread], odontogenic'
    - '[brawny submental induration], [tripoding]'
    - tooth abscess, [unable to swallow] secretions
    - '[raised floor of mouth], [protruding tongue]'
    - molar infection, [neck crepitus], [toxic]
    - '[bilateral neck cellulitis], [hot potato voice]'
    - dental source, [impending airway loss]
    - '[cavernous sinus thrombosis] suspected, maxillary abscess'
    - '[masticator space abscess], [tracheal deviation]'
    - ?[Ludwig's], [airway risk]
    - infected molar, [bilateral neck swelling], [pooling saliva]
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
    - I fell and [lost a front tooth], I didn't hit my head
    - a baseball [took out his tooth] and we've wrapped it in tissue
    - I got punched and my [tooth is hanging] by a thread
    - his [second tooth popped out] on the trampoline, root included
    - my [gum won't stop bleeding] where the dentist pulled a molar
    - he [face-planted] off his skateboard and his [teeth are crooked], he's alert
    - I've bitten on tea bags but my [extraction site] [still bleeds]
    - his [tooth broke off] at the gumline and the [middle is bleeding]
    - I pushed my [knocked-out tooth] back in and it needs splinting
    - his [stitches came undone] after wisdom tooth surgery and [blood keeps seeping]
    - the dog headbutted me and my [incisor is displaced]
    - he [can't close his mouth] because his [jaw popped out], breathing okay
    - I keep spitting [jelly clots] from the [tooth hole], not faint
    - a cricket bat left him with a [bloody gap] where a tooth was
    - my [tooth is twisted sideways] and [very loose] after a rugby tackle
    - he [busted his teeth] on the steps and one is sticking out longer
    - I'm on clopidogrel and my [socket is trickling] six hours on
    - his [teeth move together] in a block since the swing hit him
    - a bottle [shattered my tooth] and air on the [exposed nerve] is awful
    - he has his [dislodged tooth] in a cup of saline
    - my [jaw slipped out] biting a burger and [won't go back]
    - his [dental implant site] has [bled steadily] all evening, colour is good
    - I caught a hockey stick in the mouth twenty minutes ago and I'm holding my [whole front tooth], root and all, head feels fine
    - he slipped at the pool edge and his [adult tooth popped out], we've got it in a cup and he's alert and talking
    - my molar was removed in the morning and the [gum is still bleeding] slowly even after biting cotton for two hours, no giddiness
    - he took a cricket ball on the lip and there's a [gap] where his [big tooth] was, we found it on the grass, no blackout
    - had a wisdom tooth yanked at noon and the [hole keeps oozing] through every gauze pad and tea bag, otherwise I feel all right
    - the door hit my mouth just now and one [tooth jumped out] complete, I keep it in wet napkin, can dentist put it back
    - his [socket started bleeding] again after yesterday's extraction and it's been a [steady trickle] all evening, he's breathing and swallowing fine
    - the dog headbutted me and my [incisor came clean out], I've tucked it in my cheek, my jaw shuts properly and nothing else hurts
    - the dentist took out my molar and the [bleeding has restarted] and will not settle
    - he had a [tooth knocked clean out] playing rugby and we kept it moist
  brief:
    - I [knocked a tooth out]
    - his [adult tooth got knocked out]
    - '[knocked out tooth]'
    - my [tooth socket keeps bleeding]
    - he [broke a tooth], [nerve showing]
    - '[still bleeding] after [tooth extraction]'
    - he [knocked out a permanent tooth]
    - my [front tooth was knocked out]
  clinical:
    - '[avulsed tooth]'
    - '[dental trauma]'
    - '[post-extraction bleeding]'
    - '[jaw dislocation]'
    - '[permanent incisor avulsed], in milk, no LOC'
    - '[tooth fx] with [pulp exposure], airway clear'
    - '[luxated teeth], [gingival lac], GCS 15'
    - '[socket oozing] despite pressure, on aspirin, stable'
    - '[tooth avulsion]'
    - '[dental luxation]'
    - '[bleeding socket]'
    - '[intruded incisor]'
    - '[TMJ dislocation]'
    - '[Ellis III fracture]'
    - '[dentoalveolar injury]'
    - '[extruded tooth], mobile, needs splint'
    - '[reimplanted incisor], dry time 20 min'
    - '[alveolar ridge fracture], isolated, alert'
    - '[post exodontia haemorrhage], slow, obs normal'
    - '[subluxed teeth], [malocclusion], no head injury'
    - '[complicated crown fracture], sports blow'
    - '[open lock] mandible after yawning'
    - '[liver clot] at extraction site, [rebleeding]'
    - '[tooth knocked out]'
    - '[displaced upper incisors] after sports blow, no head injury'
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
    - I have a [little sore] inside my lip that smarts with crisps
    - he sees [pink in the sink] after flossing
    - there's a [small ulcer] on the side of my tongue
    - he [burnt his palate] slightly on pizza and it feels rough
    - my [gums are tender] and [red] along the front teeth
    - his [false teeth are loose] and keep slipping
    - I get [fever blisters] on my lip whenever I'm stressed
    - he has [smelly breath] despite using mouthwash
    - my hygienist says I have [early gum disease]
    - he has a [painless clear bubble] inside his lower lip
    - my [lips are chapped] and split a little in the cold
    - his tongue has [map-like patches] that move around and don't hurt
    - I have an [inflamed taste bud] and it's driving me insane
    - he [nipped his tongue] eating and it's a bit sore
    - my tablets give me [cotton mouth] all day
    - his [partial plate cracked] and pinches his gum
    - I [clench my jaw] in my sleep and want a night guard
    - he has [oral thrush] after antibiotics and swallows fine
    - bonjela helps my [two ulcers] but I'd like something stronger
    - he has [plaque] and [stained teeth] and wants a scale and polish
    - my [gumline is irritated] from a new hard toothbrush
    - his [tongue looks furry] and he has a [metallic taste], otherwise well
    - I bit my cheek on a crusty roll and now there's a [little white sore] that smarts when I have vinegar on anything
    - he gets [canker sores] where his braces rub, salt water helps and he's still eating everything in the fridge
    - I saw blood in the sink and freaked, but it's only a [pink trace] from my [gums] after flossing and stops right away
    - I am having [two small blisters] inside the lip since three days, spicy food is burning but otherwise no issue
    - his new dentures have rubbed a [tender patch] on the lower gum, he manages his meals and just wants them eased
    - my [gums are puffy] a little and go back from the teeth since some months, no fever and I chew normal
    - this [tiny ulcer] under my tongue is murder with crisps, I've had it two days and it's already shrinking, swallowing is fine
    - he's convinced the [sore spot] in his mouth is something sinister, though it only appeared after hot pizza on Sunday and has nearly healed
    - see [pink in the sink] after flossing and my [gums are tender]
    - he has a couple of [little ulcers] inside his lip and drinks normally
  brief:
    - I have a [mouth ulcer]
    - he has a [canker sore]
    - '[sore gums]'
    - my [gums bleed] when brushing
    - he has [mouth ulcers]
    - '[small tongue ulcer]'
    - his [gums are a bit sore]
    - got a [canker sore]
  clinical:
    - '[mouth ulcer]'
    - '[gingivitis]'
    - '[denture problem]'
    - '[halitosis]'
    - '[aphthous ulcers] x2, afebrile, tolerating PO'
    - '[gums bleed on brushing], no bruising elsewhere'
    - '[TMJ clicking], [bruxism], full mouth opening'
    - recurrent [cold sore] lower lip, otherwise well
    - '[oral ulcer]'
    - '[herpes labialis]'
    - '[angular cheilitis]'
    - '[periodontitis], chronic'
    - '[xerostomia]'
    - '[geographic tongue]'
    - '[gum soreness]'
    - '[mucocele] lower lip, painless'
    - '[denture stomatitis], ill-fitting plate'
    - '[oral candidiasis], ICS user, no dysphagia'
    - '[gingival recession], [calculus], hygienist referral'
    - '[minor aphthae], recurrent, eating normally'
    - '[cheek bite], superficial, healing'
    - '[glossitis], mild, no swelling'
    - '[TMD], [jaw clenching], requests splint'
    - '[canker sore]'
    - '[sore gums] from loose dentures, eating soft diet'
  extras: [bad taste, dry lips, mild stinging, sensitive teeth, coated tongue]

- name: bad breath or a coated tongue
  level: ROUTINE
  system: dental
  ages: [16, 85]
  onset: weeks
  lay:
    - I have [bad breath] despite brushing
    - my [tongue looks furry] in the mornings
    - I keep finding [tonsil stones]
    - my [mouth tastes stale] all day
    - mouthwash doesn't fix my [morning breath]
    - my [tongue is stained] from coffee
    - I wake with a [dry mouth]
    - my partner says my [breath smells]
    - my tongue has painless [map like patches]
    - no fever, no sore throat and I swallow fine, I just pick [smelly white crumbs] out of my tonsils sometimes
    - my [breath] could knock a man dead at ten paces and I'm getting through a tin of mints a day
    - I scrape a [pale coating] off my tongue every morning and it's back again by the next day
    - there is [bad smell from mouth] since few months, I am brushing two times and have no tooth pain
    - I only noticed my [sour breath] when I had to wear a mask at work and now I'm self conscious
    - nothing is bleeding or swollen, my [mouth] just feels [pasty] when I've slept with it open
    - I'd rather drop dead than go on a date with this [dragon breath], does a tongue scraper really work
    - the floss [smells awful] from between my back teeth and I suspect that's what people are noticing
    - years of tea and roll ups have left a [brown film] on my tongue that partly brushes off
    - my [breath is bad] most days
    - I've had [smelly breath] and a [coated tongue] for a while now, nothing hurts and I eat normally
  brief:
    - I have [bad breath]
    - he has [smelly breath]
    - '[coated tongue]'
    - my [tongue is furry]
    - his [breath stinks]
    - '[tonsil stones]'
    - my [breath smells]
    - he has a [white coated tongue]
  clinical: ['[halitosis]', '[tonsilloliths], afebrile', '[geographic tongue], painless', 'mild [xerostomia] on waking', '[coated tongue], otherwise well', '[bad breath], longstanding']

- name: teeth grinding and a clicking jaw
  level: ROUTINE
  system: dental
  ages: [16, 70]
  onset: weeks
  pain: [0, 3]
  lay:
    - I [grind my teeth] at night
    - my [jaw clicks] when I chew
    - I [clench my teeth] while working
    - I need a night guard for [grinding]
    - my [jaw pops] when I yawn
    - my [teeth are wearing flat] from grinding
    - chewing gum makes my [jaw tired]
    - I keep [biting my cheek] in my sleep
    - my [jaw hinge crunches] on one side
    - no chest pain, no swelling and it never locks, my [jaw] just [clicks] on bagels and crusty bread
    - my [jaw cracks] like a gunshot when I yawn and everyone winces, but it doesn't hurt at all
    - my partner says my [teeth grinding] sounds like a cement mixer and I've chewed through two shop bought guards
    - there is [tik tik sound] near my ear while chewing since one year, mouth is opening fully
    - during deadlines I wake with [tight chewing muscles] that loosen up by the time I've had breakfast
    - I haven't been hit and I can eat anything, there's only a [clunk] in my jaw when I open wide
    - the hygienist noticed [worn edges] on my front teeth and asked whether I [gnash] them in my sleep
    - I catch myself [clamping my teeth] in traffic and would like some exercises to break the habit
    - this [popping jaw] will be the death of me on quiet dinner dates, it's done it since my braces came off
    - I have a [clicky jaw] that doesn't hurt
    - I've been told I [grind my teeth] when I sleep and they feel a [bit tender] first thing, can I get a guard
  brief:
    - I [grind my teeth]
    - he [grinds his teeth]
    - '[clicking jaw]'
    - my [jaw clicks]
    - he [clenches his teeth] at night
    - '[teeth grinding]'
    - his [jaw pops] when chewing
    - I need a [night guard]
  clinical: ['[bruxism]', '[TMJ click], full opening', 'mild [TMD], no locking', '[dental attrition] from [clenching]', 'nocturnal [teeth grinding]', '[jaw clicking], eating normally']
