- name: abdominal pain needing tests
  level: URGENT
  system: abdomen
  ages: [14, 75]
  onset: hours
  pain: [4, 7]
  lay:
    - he has a [bad stomach ache] that is steadily getting worse
    - my [belly hurts] constantly and the painkillers have not touched it
    - he is holding his middle with [abdominal pain] and has [thrown up] twice
    - I have a [sharp pain] low in my abdomen that will not let up
    - his [tummy is tender] when pressed and the [pain] kept him awake
    - there is a [stabbing in my gut] that keeps coming back stronger
    - he came home from work with [strong stomach cramps] and cannot get comfortable
    - I hate to fuss but this [stomach pain] is constant and I have started [vomiting]
    - he has [pain around his navel] that is worse every time he moves
    - my whole [abdomen aches] badly and I cannot face any food
    - he says the left side of his [belly is really sore] and he feels [feverish]
    - never had a [bellyache] like this, it is not easing and I feel [queasy]
    - he has a steady [pain in his stomach] which is too bad to sleep through
    - I have [lower belly pain] that keeps building and I have [been sick]
  clinical:
    - "[abd pain]"
    - "[abdominal pain], [vomiting]"
    - "[LUQ pain]"
    - "[lower abdo pain]"
    - "[periumbilical pain]"
    - c/o [diffuse abd pain] w/ [N/V], soft, tender
    - "[generalised abdominal pain], constant, no relief from OTC analgesia"
    - "[abd cramping] worsening, [TTP] lower quadrants, no rebound"
    - "[abdo pain], [nausea]"
    - pt reports worsening [mid abdominal pain] and [emesis] x2
  extras: [nausea, poor appetite, bloating, tiredness, burping]

- name: mild stomach bug
  level: ROUTINE
  system: abdomen
  ages: [12, 65]
  onset: days
  pain: [0, 3]
  lay:
    - he has a touch of [diarrhea] but is drinking plenty and up and about
    - I have [the runs] after a takeaway, though fluids are staying down fine
    - he [threw up once] and has eaten toast since
    - my [stomach is upset] and I have had a couple of [loose stools]
    - he caught the office [tummy bug] and is already improving
    - I swear this [diarrhoea] will kill me, three trips today, but I am eating normally
    - he feels [a bit queasy] but has not vomited and has no pain
    - came back from holiday with [runny poo], otherwise I feel well
    - his [bowels are loose] since he changed his diet, no blood or fever
    - I had [mild food poisoning] and just feel [slightly nauseous] now
    - he is getting over [stomach flu] and keeps soup and water down
    - I [puked] after lunch and felt much better afterwards
    - he has [mild diarrhoea] and a [gurgling stomach] but is drinking normally
    - I have a [dodgy tummy] with some [watery poop], still eating and drinking
  clinical:
    - "[mild diarrhea]"
    - "[loose stools], well hydrated"
    - "[nausea] only"
    - "[D&V], resolving"
    - "[mild gastroenteritis]"
    - "[vomited] x1, now tolerating PO, abd soft"
    - "[diarrhoea] x3, non-bloody, afebrile, drinking well"
    - "[mild N/V/D], sick contacts, MMM, looks well"
    - "[upset stomach], tolerating fluids"
    - few [watery stools] after travel, no pain, eating normally
  extras: [gas, gurgling stomach, tiredness, mild cramps, smaller appetite]

- name: vomiting blood
  level: EMERGENCY
  system: abdomen
  ages: [22, 92]
  onset: minutes
  pain: [0, 6]
  vitals: [tachycardia, hypotension]
  lay:
    - he is [vomiting blood] and it has half filled the sink
    - I just [threw up blood], bright red with [clots] in it
    - his [vomit] looks like [coffee grounds] and he is very pale
    - probably nothing but I have [brought up blood] three times and feel [woozy]
    - he has cirrhosis and has started [puking blood]
    - I take warfarin and there is lots of [blood in my vomit]
    - he retched and [dark blood] came [gushing from his mouth]
    - I keep being sick and it is [black grainy stuff] like [old blood]
    - his [ulcer is bleeding] again and he is [spewing red]
    - I [vomited blood], about a mugful, and [nearly passed out]
    - he says he is fine but the bucket is full of [bloody vomit]
    - every time I heave, [fresh blood] comes up from my stomach
    - he has been [throwing up blood] and looks [white and sweaty]
    - I am [being sick with blood] in it, a lot, and feel [faint]
  clinical:
    - "[hematemesis]"
    - "[vomiting blood]"
    - "[UGIB]"
    - "[coffee ground emesis]"
    - "[upper GI bleed]"
    - "[haematemesis] x3, known varices, [pale]"
    - "[bloody emesis] on apixaban, [lightheaded], cool peripheries"
    - ETOH cirrhosis, suspected [variceal bleed], [frank blood] vomited
    - "[hematemesis], [dizziness]"
    - large volume [blood in vomit], hx PUD, [diaphoretic]
  extras: [dizziness, pale skin, weakness, nausea, cold sweat]

- name: bleeding from the bowel
  level: EMERGENCY
  system: abdomen
  ages: [35, 95]
  onset: hours
  vitals: [tachycardia, hypotension]
  lay:
    - his stools are [black and tarry] and he is [dizzy] when he stands
    - I keep [passing blood] from my back passage, whole bowlfuls with [clots]
    - he is [bleeding heavily] from his [rectum] and it will not stop
    - my [poo is jet black] and sticky and I feel [weak as water]
    - he is on blood thinners and the toilet is [full of blood] after each bowel movement
    - no pain at all, only [maroon stools] again and again and I feel [faint]
    - he has [blood pouring] out of his bottom and has gone [grey]
    - since my colonoscopy I have been [pooping pure blood] in large amounts
    - his [poop looks like tar] and he is [white as a sheet]
    - I have [rectal bleeding] that soaked through my trousers onto the chair
    - he [nearly collapsed] on the toilet after a big [bloody bowel movement]
    - sorry to bother you, my [motions are black] like treacle and I am [lightheaded]
    - he is passing [large blood clots] from his bowel and feels [shaky]
    - I have [tarry black stools] and can [barely stand] up
  clinical:
    - "[melena]"
    - "[GI bleed]"
    - "[hematochezia]"
    - "[massive PR bleed]"
    - "[LGIB], [presyncope]"
    - "[melaena] x4, on warfarin, [pallor], postural drop"
    - large volume [BRBPR] with [clots], [dizzy]
    - "[black tarry stool], NSAID use, [weak], Hb falling"
    - "[GIB], anticoagulated"
    - ongoing [heavy rectal bleeding], [maroon stool], lightheaded
  extras: [weakness, pale lips, dizziness, tiredness, clammy skin]

- name: appendicitis
  level: URGENT
  system: abdomen
  ages: [10, 55]
  onset: hours
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - his [pain] started at the belly button and moved to the [lower right side]
    - I have a steady [right lower belly pain] and am [off my food]
    - he walks hunched over with a [sore stomach] low on the right
    - every bump in the road hurts my [lower right abdomen]
    - he might have [appendicitis], his belly is [tender] above the right hip
    - I think it is my [appendix], it [aches] down on the right and I feel sick
    - he [winces] when I press the [bottom right] of his tummy
    - coughing sends a [sharp pain] through the right of my lower stomach
    - he has a [slight temperature] and a worsening [right sided bellyache]
    - my [stomach pain] has settled in one spot near my right hip and I [vomited]
    - his doctor felt his [painful belly] and wants a scan of the [appendix]
    - what I took for a stitch is now a [constant pain] low in my right side
    - he has [pain low down] on the right of his abdomen and [will not eat]
    - my [lower right tummy hurts] more and more and I feel [nauseous]
  clinical:
    - "[RLQ pain]"
    - "[RIF pain]"
    - r/o [appendicitis]
    - "[right lower quadrant pain]"
    - "?[appy], [nausea]"
    - "[periumbilical pain] migrating to [RLQ], anorexia"
    - "[tender McBurney's point], [low grade temp], walking"
    - GP referral, [R iliac fossa tenderness], vomited x1
    - "[RLQ abd pain], [vomiting]"
    - "[R lower abdo pain] worse on movement, off food"
  extras: [nausea, no appetite, feeling warm, one loose stool, tiredness]

- name: constipation
  level: ROUTINE
  system: abdomen
  ages: [16, 90]
  onset: days
  pain: [0, 3]
  lay:
    - he is [constipated] but passing wind and eating as usual
    - I am [bunged up] and would like a laxative
    - his [stools are hard] like pebbles and he has to [strain]
    - I [cannot poop] properly since starting iron tablets, no pain or sickness
    - he only [goes twice a week] and feels [a little bloated]
    - I could explode, I am so [backed up], though I still ate a full dinner
    - he has [sluggish bowels] and prunes are not doing much
    - my usual [constipation] is back and I wonder which stool softener to try
    - he has [trouble opening his bowels] after travelling but feels well
    - I sit on the loo for ages and only pass [small dry lumps]
    - his codeine makes him [constipated], though his belly is soft and comfortable
    - doing a number two is [hard work] lately, otherwise I am fine
    - he is having [hard bowel movements] and wants something to loosen them
    - I have [mild constipation] and some [gas] but no vomiting
  clinical:
    - "[constipation]"
    - "[hard stools]"
    - "[constipated], requests laxative"
    - "[straining] at stool"
    - "[chronic constipation]"
    - "[infrequent BMs], passing flatus, abd soft, no vomiting"
    - "[opioid constipation], eating well, non-tender"
    - "[sluggish bowels], low fibre diet, comfortable"
    - "[mild constipation]"
    - "[difficulty passing stool], no pain or distension"
  extras: [gas, mild bloating, feeling full, sluggishness, straining]

- name: persistent vomiting and diarrhoea
  level: URGENT
  system: abdomen
  ages: [14, 85]
  onset: hours
  pain: [2, 6]
  vitals: [tachycardia, low_fever]
  lay:
    - he [keeps vomiting] and even sips of water come straight back
    - I have [thrown up] a dozen times and have [constant diarrhea]
    - he has it [coming out both ends] and cannot keep fluids down
    - I [cannot stop puking] and my [mouth is bone dry]
    - he has [bad food poisoning] and is getting [weak] from all the sickness
    - my [diarrhoea] is like water, every half hour, and I am [dizzy] standing
    - he has been [retching nonstop] and cannot hold his tablets down
    - since the oysters I have been [violently sick] with [stomach cramps]
    - his [cyclical vomiting] has flared and the home medicines are not staying in
    - I am [barfing] over and over and have hardly peed
    - he has [norovirus] and has been [sick all night], nothing stays down
    - everything I swallow I [bring back up], and I feel [dried out]
    - he has [relentless vomiting] and [watery stools] and cannot drink
    - I keep [throwing up] whatever I drink and feel [wiped out]
  clinical:
    - "[intractable vomiting]"
    - "[N/V/D], [dehydrated]"
    - "[persistent emesis]"
    - "[profuse diarrhea]"
    - "[vomiting], [unable to drink]"
    - "[D&V] x12, not tolerating PO, [dry mucosa]"
    - "[acute gastroenteritis], failed oral ondansetron, needs IVF"
    - "[cannabinoid hyperemesis], [actively retching], abd soft"
    - "[repeated vomiting], [weakness]"
    - "[n/v] and [watery diarrhoea], can't keep fluids down"
  extras: [stomach cramps, thirst, headache, chills, dry lips]

- name: acute abdomen
  level: EMERGENCY
  system: abdomen
  ages: [18, 92]
  onset: hours
  pain: [8, 10]
  vitals: [tachycardia, hypotension, fever, tachypnea]
  lay:
    - his belly is [hard as a board] and he is [in agony]
    - I had a [sudden excruciating stomach pain] and now I dare not move
    - he is [screaming with belly pain] and has gone [grey and clammy]
    - it felt like [something burst] in my gut and the [pain is unbearable]
    - he lies dead still with a [rigid abdomen] and cannot bear the lightest touch
    - this is the [worst abdominal pain] of my life and I am [about to faint]
    - he had bowel surgery and now has [terrible stomach pain], a [tight belly] and a fever
    - my ulcer pain exploded into [agony] across my whole [rock hard stomach]
    - he never complains but he is [doubled over], [pouring sweat], and his tummy is solid
    - I have [severe pain] boring from my stomach to my back and am [cold and clammy]
    - he has an irregular heartbeat and [sudden agonising gut pain] with [bloody stool]
    - even the bedsheet on my [swollen stiff belly] is [torture] and I am burning up
    - he has [unbearable abdominal pain] and his [stomach is rigid]
    - my belly is [stiff all over] with [excruciating pain] and I cannot stand
  clinical:
    - "[acute abdomen]"
    - "[peritonitis]"
    - "[rigid abdomen]"
    - "[perforated viscus]"
    - "[severe abd pain], [hypotensive]"
    - "[board-like abdo], [rebound] and [guarding], looks toxic"
    - AF, [pain out of proportion], ?[mesenteric ischemia]
    - "[severe epigastric pain], [diaphoretic], [mottled], ?necrotising pancreatitis"
    - "[bowel perforation]"
    - "[sudden severe abdominal pain], [peritonitic], pale, clammy"
  extras: [vomiting, cold sweat, shallow breaths, pale face, shivering]

- name: heartburn and indigestion
  level: ROUTINE
  system: abdomen
  ages: [16, 55]
  onset: weeks
  pain: [1, 3]
  lay:
    - he gets [heartburn] after spicy food and antacids clear it
    - I have [acid reflux] when I lie down after a big meal
    - he keeps [burping] and has a [sour taste] in the mornings
    - my usual [indigestion] is playing up after too much coffee
    - his [reflux] came back when he stopped his omeprazole
    - pizza sets my [stomach on fire] until I chew a Tums, then I am fine
    - he feels [overfull] and [gassy] after dinner but eats well
    - "[acid comes up] into my throat when I bend over"
    - he has [mild indigestion] on and off that Gaviscon settles
    - I get a [slight stomach burn] when I skip meals and milk fixes it
    - he has [hiccups] and [belching] after fizzy drinks
    - my [GERD] is the same as ever and I want to try another tablet
    - he has a bit of [acid regurgitation] at bedtime, eased by an extra pillow
    - fried food gives me [heartburn] and [wind], gone after an antacid
  clinical:
    - "[reflux]"
    - "[dyspepsia], mild"
    - "[GERD symptoms]"
    - "[belching]"
    - known [GORD], review
    - "[postprandial heartburn], relieved by antacids, not exertional"
    - "[mild gastritis], eating normally, no melena"
    - "[acid brash] at night, off PPI, well"
    - "[acid reflux], chronic"
    - intermittent [indigestion] after meals, no red flags
  extras: [burping, sour taste, bloating, hiccups, throat clearing]

- name: gallbladder attack
  level: URGENT
  system: abdomen
  ages: [22, 80]
  onset: hours
  pain: [5, 7]
  vitals: [low_fever]
  lay:
    - he has a [gripping pain] under his right ribs after a fatty meal
    - my [gallstones] are acting up and this time the [pain] is not passing
    - his [upper right belly hurts] and he has [vomited] twice
    - I have an [ache below my ribs] on the right going round to my shoulder blade
    - he is having a [gallbladder attack] and cannot sit still
    - fish and chips set off a [strong pain] high on the right of my stomach
    - he is [tender] over his liver and feels [sick] and a bit warm
    - I am waiting for gallbladder surgery and the [colic] is back worse
    - he has a [constant sore spot] in the top right of his abdomen and is [retching]
    - there is a [bad cramp] beneath my right rib cage whenever I eat, and now it stays
    - his scan showed [gallstones] and he is [hurting badly] again
    - pressing my [upper right stomach] makes me yelp and I am [nauseated]
    - he has steady [right upper belly pain] since a greasy dinner
    - my [gallbladder pain] woke me and I keep [feeling sick]
  clinical:
    - "[RUQ pain]"
    - "[biliary colic]"
    - "?[cholecystitis]"
    - "[gallstone pain]"
    - "[right upper quadrant pain]"
    - "[RUQ pain] rad to scapula after fatty meal, [N/V]"
    - known cholelithiasis, [Murphy's positive], not jaundiced
    - "[R subcostal pain], postprandial, [vomited] x2"
    - "[RUQ tenderness], [nausea]"
    - constant [R upper abdo pain], hx gallstones
  extras: [nausea, bloating, burping, poor appetite, shoulder blade ache]

- name: upper stomach pain or pancreatitis
  level: URGENT
  system: abdomen
  ages: [18, 55]
  onset: hours
  pain: [4, 7]
  lay:
    - he has a [gnawing pain] in the pit of his stomach and antacids do nothing
    - my [pancreatitis] is flaring and I cannot eat without [vomiting]
    - he has [upper belly pain] and [sickness] after a weekend of drinking
    - I have been living on ibuprofen and now my [stomach burns] constantly
    - he leans forward to ease a [deep ache] above his navel
    - my [ulcer pain] is much worse than usual, though I have seen no blood
    - he is [sore to touch] at the top of his tummy and [throws up] his meals
    - eating brings on a [strong stomach pain] that now never quite goes
    - his [gastritis] is so [painful] that he has stopped eating
    - since my weight loss injection I have [bad upper abdominal pain] and [nausea]
    - he thinks his [pancreas] is inflamed again, same [belly pain] as last time
    - I have a [raw twisting pain] above my belly button and keep [heaving]
    - he has a persistent [upper stomach ache] and has [vomited] several times
    - the top of my [belly is tender] and [burning] and no medicine helps
  clinical:
    - "[epigastric pain]"
    - "[upper abdominal pain]"
    - "[pancreatitis flare]"
    - "[acute gastritis], [vomiting]"
    - "?[peptic ulcer], [pain]"
    - "[epigastric tenderness] after ETOH binge, [N/V]"
    - "[upper abdo pain], NSAID use, no melaena, ECG normal"
    - chronic pancreatitis, [abd pain] uncontrolled on home meds
    - "[epigastric pain], [nausea]"
    - "[burning upper abd pain], constant, tender, antacids ineffective"
  extras: [nausea, bloating, belching, poor appetite, sour taste]

- name: piles and anal fissure
  level: ROUTINE
  system: abdomen
  ages: [18, 75]
  onset: days
  pain: [0, 4]
  lay:
    - his [piles] are [itchy] and a bit sore to sit on
    - I saw a [smear of blood] on the toilet paper after straining and feel fine
    - he has a [small soft lump] by his anus that comes and goes
    - my [hemorrhoids] are killing me, is there a better cream
    - it [stings when he poos] and there is a [tiny streak] on wiping
    - I have an [itchy bottom], mostly at night
    - he has a [little tear] at his back passage from a hard stool
    - I panicked at a [spot of blood] when I wiped, but it is my usual [piles]
    - his [haemorrhoids] have flared from heavy lifting
    - my [butt is sore] for a few minutes after a bowel movement
    - he has a [skin tag] on his bum that gets [irritated]
    - my [anal fissure] is slow to heal and I want more ointment
    - he has [swollen piles] with just a [trace of blood] on the tissue
    - I have some [itching] and [mild soreness] around my anus
  clinical:
    - "[hemorrhoids]"
    - "[anal fissure]"
    - "[pruritus ani]"
    - "[piles]"
    - "[mild anal pain]"
    - "[scant blood] on wiping only, known haemorrhoids, well"
    - "[perianal itch] and [small lump], no fever"
    - "[pain on defecation], hard stools, no active bleeding"
    - "[external haemorrhoid]"
    - "[rectal discomfort], [hemorrhoid flare], wants topical tx"
  extras: [itching, hard stools, straining, discomfort sitting, mild swelling]

- name: long-standing mild belly trouble
  level: ROUTINE
  system: abdomen
  ages: [14, 70]
  onset: weeks
  pain: [1, 3]
  lay:
    - he gets [bloated] after bread and wonders about gluten
    - my [IBS] is grumbling with the usual [mild cramps]
    - he has a [slight tummy ache] now and then that goes after the toilet
    - I have terrible [wind] and it is ruining my life
    - milk gives him [gas] and a [rumbling stomach]
    - I get an [occasional twinge] in my side but nothing right now
    - his belly [puffs up] by evening and is flat again in the morning
    - stress gives me a [nervous stomach], though I eat and sleep normally
    - he has had the same [mild abdominal discomfort] for months with normal tests
    - I swing between [loose and hard stools] and want diet advice
    - he keeps [farting] and has [trapped wind] after beans
    - I look like a balloon with [bloating] after meals but it barely hurts
    - he has [mild stomach cramps] off and on and carries on as normal
    - my [irritable bowel] gives me [gassy discomfort], no different from usual
  clinical:
    - "[bloating]"
    - "[IBS], usual symptoms"
    - "[flatulence]"
    - "[mild abdominal discomfort]"
    - "?[lactose intolerance]"
    - chronic [intermittent abd cramps], unchanged, pain free now
    - "[postprandial bloating], weight stable, soft non-tender"
    - "[mild abd pain] resolved after BM, eating well"
    - "[excess gas]"
    - longstanding [vague abdo ache], normal workup, wants dietitian
  extras: [gas, rumbling, burping, feeling full, stress]

- name: child with a mild tummy upset
  level: ROUTINE
  system: abdomen
  ages: [1, 12]
  onset: days
  pain: [0, 2]
  lay:
    - he has [runny poos] but is playing and drinking well
    - he [threw up once] at school and is now asking for snacks
    - he says his [tummy hurts] and then runs off to play
    - he has the [stomach bug] going round but is weeing normally and cheerful
    - he did an explosive [loose poop] all over the bath and is giggling about it
    - he [was sick] after too much cake and has been fine since
    - he gets a [bellyache] on school mornings that vanishes at weekends
    - his [diarrhea] is easing and he takes all his drinks
    - he gets [carsick] on every long drive and is fine once we stop
    - he has an [itchy bum] and we saw [threadworms] in his poo
    - his [stools are mushy] after lots of juice but he is full of beans
    - he [vomited twice] earlier, now keeps milk down and is bouncing around
    - he has [mild diarrhoea] and is lively with a good appetite
    - he has a [slightly upset stomach] but is happy and drinking lots
  clinical:
    - "[diarrhoea], playful"
    - "[vomited once], well"
    - "[mild tummy ache]"
    - "[pinworms] seen, playful"
    - "[toddler diarrhea]"
    - "[mild D&V], tolerating fluids, normal urine output"
    - "[loose stools] x3, active, moist mucosa, CRT normal"
    - "[abd ache] resolved, eating crisps in waiting room"
    - "[mild gastro], hydrated"
    - "[emesis] x2, passed PO challenge, running around"
  extras: [gas, picky eating, gurgly tummy, sore bottom, runny nose]

- name: child with persistent belly pain
  level: URGENT
  system: abdomen
  ages: [3, 14]
  onset: hours
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - he is curled on the sofa with [tummy pain] and will not eat or play
    - he [cannot hop] because his [belly hurts] on the right
    - he woke up crying with a [stomach ache] and it has not stopped
    - he has a [sore tummy], a [temperature] and has [vomited]
    - he walks bent over and [guards his belly] with his hands
    - he pushes my hand away when I touch his [painful stomach]
    - his [bellyache] is getting worse in spite of Calpol
    - he points to his belly button and says the [pain] is [moving lower]
    - he was sent home from school [clutching his tummy] and keeps [being sick]
    - he has [bad stomach cramps] that make him cry and he refuses even ice cream
    - he does not want to get off the bed as his [abdomen hurts] to move
    - he is normally tough but this [tummy ache] has him [in tears]
    - he has [constant belly pain] and has [thrown up] his breakfast
    - his [stomach is tender] low down and he is [feverish] and off his food
  clinical:
    - peds [abd pain]
    - "[abdo pain], [fever]"
    - "[tummy pain], [vomiting]"
    - "[RLQ tenderness]"
    - "?[mesenteric adenitis]"
    - "[central abdo pain], pain on hopping, off food"
    - "[abdominal pain] waking from sleep, [tender], alert"
    - "[persistent belly pain], reluctant to walk, r/o appendicitis"
    - "[abd pain], [anorexia]"
    - worsening [periumbilical pain], tearful, [vomit] x3
  extras: [no appetite, nausea, flushed cheeks, clinginess, tiredness]

- name: bowel obstruction or strangulated hernia
  level: EMERGENCY
  system: abdomen
  ages: [40, 95]
  onset: hours
  pain: [7, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - his belly is [swollen like a drum] and his [vomit smells of faeces]
    - I cannot pass stool or gas, am [vomiting green] and the [pain is severe]
    - his [hernia is stuck] out, [purple] and agonising
    - my [groin lump] has gone hard, will not push back, and I [keep vomiting]
    - he has [violent cramps], a [hugely distended stomach] and brings up brown fluid
    - I had a [blocked bowel] before and this is the same [agony] and [vomiting]
    - nothing has come from his stoma and he is [blown up], [writhing] and being sick
    - the [bulge] at my navel has turned [dark and hard] and hurts unbearably
    - he is [throwing up poo] and his [abdomen is tight] and enormous
    - I am [massively bloated] with waves of [terrible pain] and cannot even fart
    - his doctor thinks he has a [twisted bowel] and he is [grey with pain]
    - I do not like to trouble you but my [hernia] is [black and blue] and I am [vomiting]
    - he has a [trapped hernia] with [severe pain] and nonstop retching
    - my [stomach is ballooning], the [cramps are excruciating] and I am vomiting foul brown stuff
  clinical:
    - "[strangulated hernia]"
    - "[feculent vomiting]"
    - "[sigmoid volvulus]"
    - "[SBO], [severe pain]"
    - "[incarcerated hernia], [vomiting]"
    - "[distended tympanic abdo], [bilious emesis], no flatus, tachy"
    - "[irreducible inguinal hernia], [dusky skin], exquisitely tender"
    - "[obstipation], [gross distension], [severe colic], prior laparotomy"
    - "[bowel obstruction], [guarding]"
    - "[tense distended abdomen], [faeculent vomit], looks unwell"
  extras: [retching, sweating, dry mouth, hiccups, foul breath]

- name: ruptured aortic aneurysm
  level: EMERGENCY
  system: abdomen
  ages: [58, 92]
  onset: minutes
  pain: [7, 10]
  vitals: [hypotension, tachycardia]
  lay:
    - he has a [tearing pain] from his belly to his back and [collapsed]
    - I have a known [aneurysm] and a [sudden pain] in my stomach and back
    - he has a [pulsing lump] in his abdomen and [terrible back pain]
    - something [ripped] deep in my belly and I am [going faint]
    - he grabbed his side with [sudden severe pain] and went [ashen and sweaty]
    - they monitor my [swollen aorta] and now my [back and belly hurt] badly
    - he [passed out] with [stomach pain] and his legs are cold and blotchy
    - I can feel a [throbbing mass] above my navel and the [pain is intense]
    - he calls it backache but he has an [aortic aneurysm] and is [grey and clammy]
    - out of nowhere I got [searing abdominal pain] through to my spine and [blacked out]
    - his [triple A] was due for repair and he now has [severe flank pain]
    - I had a stent in my aorta and have [sudden belly agony] and [cold sweats]
    - he has [sudden ripping stomach pain] and is [too faint to sit]
    - my [aneurysm] area is suddenly [very painful] and I feel I will [pass out]
  clinical:
    - "[ruptured AAA]"
    - "[pulsatile abdominal mass], [pain]"
    - "?[leaking aneurysm]"
    - "[abd pain], [syncope]"
    - "[symptomatic AAA]"
    - known AAA, [sudden back pain], [hypotensive], grey
    - "[tearing abdo pain] rad to back, [collapse]"
    - s/p EVAR, [acute flank pain], [diaphoretic], weak femorals
    - "[AAA], [severe abd pain]"
    - "[sudden abd/back pain], [pulsatile mass], near syncope"
  extras: [cold sweat, grey skin, cold legs, nausea, dizziness]

- name: blocked bowel in a baby
  level: EMERGENCY
  system: abdomen
  ages: [0.02, 2]
  onset: hours
  vitals: [tachycardia]
  lay:
    - he is [vomiting bright green] and his [tummy is swollen]
    - he [screams] and pulls his knees up, then goes [pale and limp]
    - his nappy has [red jelly] in it and he has [screaming fits]
    - he seems settled but his [sick is dark green] like spinach
    - his [belly is hard] and shiny and he [shrieks] when it is touched
    - he has bouts of [inconsolable crying] and [bloody slime] in his diaper
    - he keeps [throwing up bile] and has stopped pooing
    - he has a [hard purple lump] in his groin and is [vomiting] and screaming
    - he goes [white and floppy] between waves of [belly pain]
    - his [stool looks like jam] and he is [hard to rouse]
    - he brought up [green fluid] twice and refuses every feed
    - his [stomach is blown up] and dusky and he is [grunting]
    - he has [green vomit] and a [tight bloated belly]
    - he [draws up his legs] howling and has passed [blood and mucus]
  clinical:
    - infant [bilious vomiting]
    - "?[intussusception]"
    - "[redcurrant jelly stool]"
    - "[malrotation], [volvulus]"
    - "[green emesis], [distension]"
    - "[episodic screaming], legs drawn up, [pallor], [lethargy]"
    - "[bile stained vomit], [tense abdomen], not feeding"
    - "[sausage shaped mass] RUQ, [bloody stool], listless"
    - "[bilious emesis], [lethargic]"
    - "[colicky pain] with [currant jelly stool], pale between episodes"
  extras: [refusing feeds, pale skin, sleepiness, crying, dry nappies]

- name: baby with spit-up, wind or hard stools
  level: ROUTINE
  system: abdomen
  ages: [0.1, 1.5]
  onset: days
  lay:
    - he [spits up] a little milk after feeds but is gaining weight and smiling
    - he is [windy] and [fussy] in the evenings and settles with a cuddle
    - he [possets] on every outfit we own yet feeds happily
    - his [poos are firm] since starting solids and he is otherwise content
    - he [goes red and strains] but what comes out is soft
    - he has [mild reflux] and plenty of wet nappies
    - his [poop turned green] and I am terrified, though he is feeding and cooing
    - he has [colic] at the same hour each night and is happy all day
    - he gets [hiccups] after each bottle and does not seem bothered
    - he [skipped a poo] but his tummy is soft and he feeds well
    - he [dribbles milk back] when burped and is thriving
    - he is [gassy] on the new formula, alert and finishing his bottles
    - he [brings up milk] in small mouthfuls and is bright and growing
    - he passes [little hard pellets] but is cheerful and eating
  clinical:
    - "[milky spit-up], growing well"
    - "[evening colic], consolable"
    - "[posseting]"
    - "[gassy], feeding well"
    - infant [constipation], well
    - "[small milky regurgitation], non-bilious, good weight gain"
    - "[evening fussiness], consolable, afebrile, normal wet diapers"
    - "[firm stools] since weaning, abdo soft, smiling"
    - "[mild infant reflux]"
    - "[effortless spit-ups] after feeds, alert, well hydrated"
  extras: [hiccups, wind, drooling, squirming, burping]

- name: diverticulitis or colitis flare
  level: URGENT
  system: abdomen
  ages: [20, 85]
  onset: days
  pain: [4, 7]
  vitals: [low_fever]
  lay:
    - he has a [constant pain] low on the left of his belly and a [mild fever]
    - my [diverticulitis] is back and it [hurts to walk]
    - his [Crohn's is flaring] with [cramps] and ten trips to the toilet a day
    - I have [diarrhea] with [mucus and streaks] of blood and a sore gut
    - he has had [foul watery stools] and [belly pain] since finishing antibiotics
    - my [colitis] is much worse and the steroids are not holding it
    - he is [tender] in his lower left stomach and [shivery]
    - I have a [deep ache] above my left hip that is growing, and I feel [hot]
    - he came back from abroad with [slimy diarrhoea], [gripes] and a temperature
    - my [bowel disease] has me up all night with [pain] and [loose stools]
    - his stoma is [pouring watery output] and his [gut is cramping]
    - I have a [throbbing swelling] beside my anus and a [fever], and cannot sit
    - he has worsening [left lower tummy pain] like his last bowel infection
    - my [ulcerative colitis] has flared with [bad cramping] and frequent motions
  clinical:
    - "[LLQ pain]"
    - "?[diverticulitis]"
    - "[Crohn's flare]"
    - "[LIF pain], [fever]"
    - "[perianal abscess]"
    - "[UC flare], BO x8/day, [cramping], haemodynamically stable"
    - "[diarrhea] and [abd pain] post abx, r/o C diff"
    - "[L lower quadrant tenderness], hx diverticular disease, no guarding"
    - "[IBD exacerbation]"
    - "[colitis], [mucoid stools] with [lower abdo pain]"
  extras: [bloating, nausea, tiredness, poor appetite, chills]

- name: jaundice or fluid in the belly
  level: URGENT
  system: abdomen
  ages: [25, 88]
  onset: days
  pain: [0, 5]
  lay:
    - his [eyes have turned yellow] though he is alert and has no fever
    - my [skin is yellow] and my [pee is dark] as tea
    - he has liver disease and his [belly is filling up] with fluid again
    - I need my [ascites] drained, it is tight and uncomfortable
    - he looks [jaundiced] and is [itching] all over
    - my [stools are pale] as putty and people say I [look yellow]
    - his [abdomen is swelling] so fast that his trousers will not close
    - I have [hepatitis] and have gone a [mustard colour] with nausea
    - he drinks heavily and now has a [yellow tinge] and a [big swollen stomach]
    - my doctor rang to say my [liver tests] are [very high] and need repeating today
    - he has a bile duct stent and the [yellowness] is coming back
    - since the new tablets the [whites of my eyes] are [yellowish]
    - he has new [jaundice] and is [off his food] but thinking clearly
    - I have cirrhosis and my [tummy is distended] with [fluid]
  clinical:
    - "[jaundice]"
    - "[ascites]"
    - "[abdominal distension]"
    - "[elevated LFTs], [icteric]"
    - "[painless jaundice]"
    - cirrhosis, [tense ascites], for paracentesis, afebrile, oriented
    - "[scleral icterus], [dark urine], pale stools, A&Ox4"
    - "?[acute hepatitis], [yellow skin], nausea, no confusion"
    - new onset [icterus]
    - "[increasing abdominal girth], known liver disease, alert"
  extras: [itching, dark urine, tiredness, poor appetite, swollen ankles]

- name: liver failure or infected bile duct
  level: EMERGENCY
  system: abdomen
  ages: [35, 90]
  onset: hours
  pain: [2, 8]
  vitals: [fever, tachycardia, hypotension]
  responsiveness: voice
  lay:
    - he has turned [yellow] and is [confused] and hard to keep awake
    - I am [jaundiced] with [violent shivers] and pain under my right ribs
    - he has cirrhosis and is [talking nonsense] with [flapping hands]
    - my [eyes are yellow], I have a [raging fever] and I nearly fainted
    - his liver is bad and today he [barely wakes up]
    - my fluid filled [belly is very painful] and I am [burning up] and muddled
    - he has gallstones and is now [yellow], [shaking] and [delirious]
    - since my bile duct procedure I have [rigors] and [yellow skin] and cannot stand
    - he is only [sleepy], but he is [deep yellow] and does not know where he is
    - I have [liver failure] and [cannot think straight] or stay awake
    - he stopped his lactulose and is [disoriented] and [slurring]
    - I had a liver transplant and now have [jaundice] and a [high fever]
    - he is [jaundiced] and [drowsy] and not making sense
    - I have gone [yellow] with [teeth chattering chills] and [severe belly pain]
  clinical:
    - "[hepatic encephalopathy]"
    - "[ascending cholangitis]"
    - "[acute liver failure]"
    - "[jaundice], [AMS]"
    - "[biliary sepsis]"
    - "[RUQ pain], [rigors], [jaundice], BP soft"
    - cirrhotic, [drowsy], [asterixis], ammonia raised
    - ascites with [fever] and [confusion], ?SBP
    - "[icteric], [obtunded]"
    - ESLD, [increasingly somnolent], [disoriented], deeply jaundiced
  extras: [dark urine, bruising, swollen belly, musty breath, vomiting]

- name: reducible hernia
  level: ROUTINE
  system: abdomen
  ages: [18, 85]
  onset: weeks
  pain: [0, 2]
  lay:
    - he has a [soft bulge] in his groin that disappears when he lies down
    - my [hernia] pops out when I cough and slides back easily
    - his [belly button sticks out] but it is squashy and does not hurt
    - I would like a referral to get my [small hernia] repaired
    - he has a [painless lump] by his old scar that he can push in
    - my guts feel like they are falling out, but it is a [little bulge] that tucks back
    - he notices a [slight dragging] in the groin after lifting, gone with rest
    - there is a [squishy swelling] above my navel that has not changed in ages
    - his [hernia] is no bigger and he wants to know about a support belt
    - I get a [groin bump] at the gym which flattens by itself
    - he has an [umbilical hernia], eats normally and has no pain
    - I wonder whether I can fly with my [reducible hernia]
    - he has a [soft groin swelling] that comes and goes without bothering him
    - my [belly bulge] shows when I sit up and is not tender
  clinical:
    - "[reducible hernia]"
    - "[umbilical hernia], painless"
    - "[groin bulge], soft"
    - "[hernia] referral request"
    - stable [ventral hernia]
    - "[inguinal hernia], reduces easily, non-tender, bowels normal"
    - "[incisional bulge], cough impulse, no skin change"
    - "[small hernia], awaiting elective repair, no vomiting"
    - "[inguinal swelling], reducible"
    - longstanding [paraumbilical lump], soft, asymptomatic
  extras: [slight dragging, mild ache, gurgling, heaviness, gas]

- name: dangerous abdominal scan or transfer
  level: EMERGENCY
  system: abdomen
  ages: [18, 92]
  onset: hours
  pain: [5, 10]
  vitals: [tachycardia, fever, hypotension]
  lay:
    - his scan shows a [hole in his bowel] and they said to come straight in
    - the radiologist phoned to say my [appendix has burst]
    - he is being moved from another hospital with [internal bleeding] in his belly
    - I feel not too bad but the CT found [free air] in my abdomen
    - they told him part of his [gut is dying] and he needs surgery now
    - my doctor says my [ulcer has perforated] and called an ambulance
    - the clinic found his [spleen is bleeding] and sent him over
    - my surgeon thinks the [bowel join is leaking] and I have a [high fever]
    - his x-ray shows his [intestine is twisted] and losing its blood supply
    - I was told my [gallbladder has ruptured] and the [infection is spreading]
    - his belly [wound burst open] and we can [see his bowel]
    - the scan showed a [clot] blocking the [artery to my gut]
    - he was sent from imaging with a [perforated colon]
    - they rang to say there is [blood in my abdomen] on the scan
  clinical:
    - "[pneumoperitoneum]"
    - "[hemoperitoneum]"
    - transfer, [ischemic bowel]
    - "[perforated appendicitis]"
    - "[toxic megacolon]"
    - OSH transfer, CT shows [free air], surgery aware
    - post-op [anastomotic leak], [septic], for theatre
    - "[closed loop obstruction] on CT, lactate rising"
    - "[perforated diverticulitis], transfer"
    - xfer with [intra-abdominal bleed], active extravasation on CT
  extras: [belly pain, vomiting, sweating, weakness, bloating]

- name: food stuck in the gullet
  level: EMERGENCY
  system: abdomen
  ages: [20, 90]
  onset: minutes
  pain: [4, 9]
  vitals: [tachycardia]
  lay:
    - he has [steak stuck] in his gullet and [cannot swallow his spit]
    - a lump of [chicken is lodged] behind my breastbone and I am [drooling]
    - he keeps [spitting out saliva] because [food is jammed] in his food pipe
    - I vomited hard, felt [something rip] in my chest and the [pain is terrible]
    - his [dinner is wedged] halfway down and he is [gagging on froth]
    - I can talk fine but my [esophagus is blocked] and even [saliva comes back]
    - he [swallowed his denture] and is [dribbling] with chest pain
    - after my gullet was stretched I have [severe chest pain] and a [crackly neck]
    - he has [meat trapped] in his throat and [splutters] on every sip
    - a [sharp bone is stuck] deep down and I [cannot swallow] at all
    - his neck has [puffed up] and he is [in agony] after violent retching
    - my [swallow is completely blocked] by a piece of pork and I am [choking on spit]
    - he has [food stuck] in his oesophagus and [drool] is running down his chin
    - a mouthful of [bread is impacted] in my gullet and I am [bringing up saliva]
  clinical:
    - "[food bolus], [drooling]"
    - "[complete esophageal obstruction]"
    - "[oesophageal perforation]"
    - "?[Boerhaave syndrome]"
    - "[food impaction], [pooling secretions]"
    - "[steak bolus], unable to manage secretions, [distressed]"
    - forceful emesis then [severe retrosternal pain], [subcut emphysema]
    - "[sharp esophageal FB], [total dysphagia], spitting saliva"
    - "[impacted bolus], [sialorrhea]"
    - "[meat lodged] in oesophagus, [drooling], coughing on secretions"
  extras: [retching, hiccups, panic, watery eyes, sweating]

- name: settled digestive problem or follow-up
  level: ROUTINE
  system: abdomen
  ages: [20, 85]
  onset: none
  lay:
    - his scan happened to show [gallstones] but they have never hurt
    - I was told I have a [fatty liver] and would like advice
    - he wants to book a [screening colonoscopy] and has no symptoms
    - my [stomach ache has gone] completely and I just want to know what it was
    - his [Crohn's is quiet] and he is due his blood monitoring
    - I read about bowel cancer and am terrified, so I want the [stool test], though I feel well
    - he is recovering nicely from his appendix operation and wants the [scars checked]
    - I would like a [test for celiac] disease as it runs in the family
    - he needs a [breath test] to see whether his stomach germ has cleared
    - my [poo is darker] since starting iron, formed as usual, and I feel great
    - his [feeding tube] works well and he needs [spare syringes]
    - I want to know [what to eat] now that my gallbladder is out
    - he would like to go over his [endoscopy results] and feels fine
    - my [liver enzymes] were [a touch high] and I need to arrange a recheck
  clinical:
    - "[incidental gallstones], asymptomatic"
    - "[fatty liver] advice"
    - "[colonoscopy referral]"
    - "[H pylori test]"
    - "[coeliac screen]"
    - "[post lap chole review], eating, wounds healed, no pain"
    - "[UC in remission], here for monitoring bloods"
    - "[PEG site check], flushing well, skin intact"
    - "[bowel screening] request"
    - "[mildly raised ALT], no jaundice, no sx, recheck"
  extras: [gas, worry, mild tiredness, burping, slight bloating]
