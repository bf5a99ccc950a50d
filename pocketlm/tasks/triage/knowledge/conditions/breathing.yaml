- name: head cold
  level: ROUTINE
  system: breathing
  ages: [8, 80]
  onset: days
  vitals: [low_fever]
  lay:
    - I have a [runny nose] and keep [sneezing], and my throat is a bit scratchy
    - he has a [head cold] but is eating and going to work as normal
    - I'm dying of [man flu], all [bunged up] and living on tea and toast
    - he's got the [sniffles] and a [little cough]
    - I can't breathe through my nose, it's so [stuffed up], my chest is fine
    - he caught the [cold] going round the office and wants something for it
    - my [nose is streaming] and I've gone through a box of tissues
    - he is [congested] and [croaky] with no fever to speak of
    - I tested positive for covid but only have a [drippy nose] and a [tickle]
    - he sounds [nasal] and has [catarrh] in the mornings
    - just a [stinking cold], I need a note for my boss
    - he is a bit under the weather with [sneezes] and [mild aches]
    - I've picked up a [cold] with a [blocked nose] and can't taste my food
    - he is [snotty] and [sneezing] but otherwise his usual self
  clinical:
    - "[URI sx], mild"
    - "[head cold]"
    - "[coryzal sx]"
    - "[nasal congestion], [cough]"
    - "[viral URTI]"
    - "[rhinorrhea], [sneezing], afebrile, no SOB, tolerating PO"
    - "[stuffy nose] and [scratchy throat], lungs clear"
    - mild [upper resp sx], sick contacts, looks well
    - "[simple cold], afebrile"
    - "[runny nose], [mild cough], chest clear, wants work note"
  extras: [watery eyes, scratchy throat, mild headache, tiredness, blocked ears]

- name: simple cough
  level: ROUTINE
  system: breathing
  ages: [6, 75]
  onset: days
  lay:
    - I have a [tickly cough] that keeps me awake but my breathing is fine
    - he has a [chesty cough] after a cold and no temperature
    - I'm [coughing my lungs up] every morning, then I cycle to work as usual
    - he is bringing up a little [clear phlegm] and otherwise feels okay
    - my cold has gone but the [dry cough] is hanging on
    - he keeps [hacking] in the evenings and wants some cough syrup
    - I think it's a touch of [bronchitis], no fever and I'm not winded
    - he has an [annoying cough] when he laughs or goes out in the cold air
    - I've [lost my voice] and have a [slight cough], swallowing is no problem
    - he is [coughing] a fair bit but still played football yesterday
    - there's some [yellow mucus] when I [cough] and I wondered about antibiotics
    - he has a [frog in his throat] and a [loose cough] that is improving
    - I've got a [nagging cough] with no pain, wheeze or fever
    - he has a [mild cough] left over from a bug and is sleeping fine
  clinical:
    - "[cough]"
    - "[dry cough], afebrile"
    - "[post viral cough]"
    - "[mild bronchitis]"
    - "[cough], [hoarseness]"
    - "[productive cough], clear sputum, no dyspnea, CTAB"
    - "[nonproductive cough] after URI, speaking full sentences"
    - "[night cough], no wheeze, no fever, well appearing"
    - "[tickly cough], well"
    - c/o [cough] with [phlegm], denies SOB or CP
  extras: [hoarse voice, runny nose, poor sleep, throat tickle, tiredness]

- name: child with a cold
  level: ROUTINE
  system: breathing
  ages: [0.5, 7]
  onset: days
  vitals: [low_fever]
  lay:
    - he has a [snotty nose] and a [cough] but is tearing round the house
    - he is [snuffly] at night and still finishing all his milk
    - he brought another [cold] home from daycare and is playing happily
    - there is [green gunk] pouring from his nose, yet he's all smiles
    - he [coughs] when he lies down, his breathing is easy and quiet
    - he is [sneezing] a lot, with plenty of wet nappies and a good appetite
    - his [cough sounds awful] to me but he's bouncing on the sofa
    - he has a [crusty nose] and is a little clingy, drinking well
    - nursery asked for a check because of his [runny nose]
    - he's [stuffy] and the saline drops help, no fever and normal diapers
    - he has [boogers] everywhere and a [small cough], acting like himself
    - he's had back to back [colds] this winter and is growing well
    - he has the [sniffles] and is eating, drinking and giggling as usual
    - he is bright and lively with a [dribbly nose] and [slight cough]
  clinical:
    - "[cough], [runny nose]"
    - "[URTI], playful"
    - "[snuffles], feeding well"
    - "[coryzal], well child"
    - "[congestion], no distress"
    - "[rhinorrhoea] and [cough], no retractions, good wet diapers"
    - "[cold sx], active in waiting room, normal WOB"
    - "[nasal discharge], smiling, pink, taking full feeds"
    - "[viral cold], active"
    - "[mild cough], [stuffy nose], alert, hydrated, no recession"
  extras: [sneezing, watery eyes, teething, restless sleep, clinginess]

- name: acute breathlessness
  level: EMERGENCY
  system: breathing
  ages: [16, 96]
  onset: hours
  vitals: [tachypnea, low_oxygen, tachycardia]
  lay:
    - he [can't breathe] and his [lips are going blue]
    - I'm so [short of breath] I have to stop between words
    - he is [gasping for air] just sitting on the bed
    - I [can't get enough air] no matter what I do and it's getting worse
    - his finger monitor says his [oxygen is 84] and he's [breathing fast]
    - I don't like to complain but I'm [out of puff] even lying still
    - he has pneumonia and now his [breathing is laboured] and he's turning grey
    - I'm having real [trouble breathing], like being smothered
    - he is [panting] like he ran a race and hasn't left his chair
    - my covid has turned and I'm [too breathless] to cross the room
    - he is [struggling for breath] and getting too tired to keep it up
    - suddenly I'm [winded at rest] and my [fingertips look blue]
    - he has bad [difficulty breathing] and can only nod or shake his head
    - I [can't catch my breath] at all, even resting doesn't help
  clinical:
    - "[SOB]"
    - "[dyspnea]"
    - "[respiratory distress]"
    - "[hypoxia]"
    - "[DIB], [cyanosed]"
    - "[shortness of breath] at rest, [accessory muscle use], on NRB"
    - "[acute resp failure], sats 80s RA, tiring"
    - PNA with [increasing O2 requirement], [tachypneic], from SNF
    - "[acute dyspnoea], [desaturating]"
    - "[labored breathing], 2 word sentences, [low sats]"
  extras: [sweating, cough, fright, exhaustion, pale skin]

- name: severe asthma attack
  level: EMERGENCY
  system: breathing
  ages: [3, 70]
  onset: minutes
  vitals: [tachypnea, low_oxygen, tachycardia]
  lay:
    - he is having an [asthma attack] and [can't speak]
    - my [inhaler isn't working] and I [can barely breathe]
    - he's had ten puffs and is still [fighting for breath]
    - my [chest has locked up], worst [asthma] ever, can't talk, typing this
    - his wheeze has [gone silent] and he's getting [sleepy]
    - I was on a ventilator for [asthma] before and it [feels the same] now
    - he is hunched over [wheezing] with his [neck sucking in]
    - I'm [gasping] and the nebulizer has made no difference
    - he has asthma, no pump with him, and his [mouth is turning blue]
    - I'm [too wheezy to walk] and can only get out a word at a time
    - he is [heaving for air] and too weak to use his puffer
    - my [peak flow has crashed] to a third and I'm [suffocating]
    - his [asthma] is so bad he [can't finish a sentence] and the reliever does nothing
    - I've emptied my rescue inhaler and I'm still [struggling to breathe]
  clinical:
    - "[status asthmaticus]"
    - "[severe asthma attack]"
    - "[silent chest]"
    - "[life threatening asthma]"
    - "[severe bronchospasm], [hypoxic]"
    - "[asthma], [tripoding], single words, prior intubation"
    - "[wheeze] unresponsive to back to back nebs, [exhausted]"
    - "[PEFR 30%], [poor air entry], accessory muscles"
    - "[asthma], [resp distress]"
    - "[acute severe wheeze], [unable to speak], albuterol failed"
  extras: [panic, sweating, dry cough, shaking, pale face]

- name: moderate asthma flare
  level: URGENT
  system: breathing
  ages: [4, 70]
  onset: hours
  vitals: [tachycardia]
  lay:
    - my [asthma is flaring] and the inhaler only lasts three hours, I can talk fine
    - he is [wheezier than usual] with this cold but speaking in full sentences
    - I've needed my [puffer six times] today and it helps for a while
    - his [chest is whistling] and he was up all night [coughing], colour is normal
    - my [peak flow is down] to two thirds and I think I need steroids
    - he stayed in a house with cats and his [asthma is playing up] despite the reliever
    - I'm [wheezing] on the stairs, though comfortable once I sit down
    - he's in the [yellow zone] of his asthma plan and not getting back to green
    - the smoke set off my [wheeze] and I could do with a breathing treatment
    - he perks up after his nebuliser but the [wheezing comes back]
    - my [asthma has worsened] and keeps waking me, I'm still walking around okay
    - he is [using his pump] far more than normal and still sounds [squeaky]
    - I'm [wheezy] and my inhaler only partly helps, but I can hold a conversation
    - his [asthma is worse] today and he needs puffs every four hours, no blueness
  clinical:
    - "[moderate asthma exacerbation]"
    - "[asthma flare]"
    - "[wheezing], no distress"
    - "[viral wheeze]"
    - "[increased inhaler use]"
    - "[exp wheeze] bilat, full sentences, partial response to salbutamol"
    - "[PEF 65%] predicted, no accessory muscle use"
    - "[RAD flare] with URI, needs neb and prednisone"
    - "[asthma exac], talking comfortably"
    - "[wheeze] and [cough], albuterol q4h, good air entry"
  extras: [dry cough, runny nose, poor sleep, shaky hands, tiredness]

- name: mild asthma
  level: ROUTINE
  system: breathing
  ages: [5, 70]
  onset: weeks
  lay:
    - my [inhaler is running low] and I need another, breathing is fine
    - he gets a [slight wheeze] after sport that one puff clears
    - I'm due my [asthma review] and haven't had an attack in years
    - he needs a [spare puffer] to keep in his bag, no symptoms today
    - I get a [faint whistle] on frosty mornings maybe twice a month
    - his asthma is well controlled but he [lost his spacer]
    - I'd like someone to check my [inhaler technique], I feel normal
    - he has an [occasional night cough] and we wonder about a preventer
    - my asthma nearly killed me years ago, today I only need a [repeat prescription]
    - he needs his [asthma plan updated] before a camping trip
    - the steroid inhaler makes my [voice husky] and I want to try another
    - he had a [tiny bit of wheeze] near a dog and it went with his reliever
    - I have [mild asthma] and use my blue inhaler about once a week
    - he is breathing easily and just needs his [inhaler renewed]
  clinical:
    - "[inhaler refill]"
    - "[asthma review]"
    - "[mild intermittent asthma]"
    - "[albuterol Rx], asymptomatic"
    - "[spacer request]"
    - "[exercise induced wheeze], resolves with SABA, clear today"
    - well controlled asthma, [needs action plan], PEF normal
    - "[occasional wheeze], none now, wants preventer advice"
    - "[asthma check], stable"
    - "[MDI expired], lungs clear, no current sx"
  extras: [sneezing, itchy nose, mild eczema, throat clearing, dry mouth]

- name: chest infection
  level: URGENT
  system: breathing
  ages: [12, 85]
  onset: days
  pain: [1, 5]
  vitals: [fever, tachycardia]
  lay:
    - I've got a [fever] and I'm coughing up [thick green phlegm], not breathless though
    - he has a [rattly cough] and [chills] and has taken to his bed
    - my flu got better then came back with a [high temperature] and a [deep cough]
    - he finished the antibiotics but his [chest infection is worse]
    - I'm bringing up [rusty spit] and having [sweats] every night
    - his doctor heard [crackles] in one lung and wants an x-ray today
    - I think it's [pneumonia], I'm [feverish] and my side catches when I cough
    - he is [burning up] with a [wet cough], still alert and breathing steadily
    - my cold has [gone to my chest] and now I'm [shivering] and off my food
    - he's hawking up [foul brown gunk] and [running a temperature]
    - I'm wiped out with a [worsening cough] and a [fever] that keeps returning
    - he has [walking pneumonia] and the pills haven't touched his [fever]
    - I have a [hot shivery feeling] and a [heavy cough] full of yellow muck
    - he has a [fever] and a [bad chesty cough] but can talk without puffing
  clinical:
    - "[cough], [fever]"
    - r/o [pneumonia]
    - "[LRTI]"
    - "[CAP], stable"
    - "[chest infection], [febrile]"
    - "[purulent sputum], [pyrexia], R basal creps, no distress"
    - "[RLL infiltrate] on outpatient CXR, sats ok on RA"
    - "[worsening productive cough] despite amoxicillin, [chills]"
    - "[fever], [productive cough]"
    - suspected [PNA], [febrile], alert, normal work of breathing
  extras: [body aches, poor appetite, sweats, tiredness, headache]

- name: severe COPD flare
  level: EMERGENCY
  system: breathing
  ages: [50, 92]
  onset: hours
  vitals: [tachypnea, severe_hypoxia, tachycardia]
  lay:
    - he has emphysema and is [gasping] even with his oxygen turned right up
    - my [COPD] has never been this bad, I [can't breathe] sitting still
    - he has bad lungs and is now [drowsy] and [blue round the mouth]
    - three nebs in a row and I'm still [starved of air]
    - he is leaning on the table [blowing hard] and [can't talk]
    - my [sats are 78] on home oxygen and I'm wearing out
    - his COPD has flared and he's [twitchy], [muddled] and [breathing shallowly]
    - I have lung fibrosis and suddenly I'm [breathless at rest]
    - he needed the breathing mask last time and he's [fighting for air] again
    - I'm [too short of breath] to eat or speak with this emphysema
    - he says it's only his usual chest but he's [purple] and [heaving]
    - my lungs have [closed right up] and none of my inhalers will open them
    - he has COPD and is [struggling to breathe], far worse than normal
    - my emphysema has me [gasping for breath] and the oxygen isn't helping
  clinical:
    - "[severe COPD exacerbation]"
    - "[AECOPD], [resp distress]"
    - "[CO2 narcosis]"
    - "[type 2 resp failure]"
    - COPD, [needs BiPAP]
    - "[SOB at rest], [pursed lip breathing], sats 79 on 4L"
    - emphysema, [hypercapnic], [somnolent], minimal air movement
    - ILD flare, [profound hypoxemia], on high flow
    - COPD, [severe dyspnea]
    - IECOPD, [cyanotic], [tripoding], no relief from duonebs
  extras: [wheeze, thick phlegm, sweating, exhaustion, trembling hands]

- name: moderate COPD flare
  level: URGENT
  system: breathing
  ages: [50, 90]
  onset: days
  vitals: [low_fever]
  lay:
    - my [COPD is playing up] and my [phlegm has turned green], I'm comfortable at rest
    - he has emphysema and is [coughing more] than usual, oxygen at his normal level
    - I started my rescue pack but I'm still [chesty] and [wheezy]
    - he's [using his nebuliser more] this week though he can chat normally
    - my [sputum is thicker] and darker and I usually need steroids when this happens
    - his [chronic bronchitis has flared] and he tires sooner on his walk
    - I have bronchiectasis and I'm bringing up [double the mucus]
    - he caught a cold on top of his COPD and has [more wheeze], eating fine
    - my lung nurse heard [extra rattles] and wants me looked at today
    - he has bad lungs and a [new mucky cough], lips pink and fully alert
    - I feel a [flare-up] of my emphysema starting, the inhalers still help some
    - his [smoker's chest is worse] with [yellow spit], no trouble sitting or sleeping
    - I've COPD and [more cough] and [discoloured phlegm], but I can speak easily
    - he is having a [COPD flare] and is still managing around the house
  clinical:
    - "[mild COPD exacerbation]"
    - "[COPD flare], no distress"
    - COPD, [increased sputum]
    - "[bronchiectasis flare]"
    - emphysema, [worsening cough]
    - COPD, [sputum colour change], sats at baseline, full sentences
    - "[scattered wheeze], known COPD, usual home O2, comfortable"
    - "[chronic bronchitis exac], not improving on doxycycline"
    - "[moderate AECOPD], stable"
    - COPD with [more wheeze] and [green sputum], ambulatory
  extras: [tiredness, poor sleep, runny nose, low appetite, sore ribs]

- name: choking
  level: EMERGENCY
  system: breathing
  ages: [0.6, 95]
  onset: minutes
  vitals: [severe_hypoxia, tachycardia]
  lay:
    - he is [choking] on a piece of meat and [can't make a sound]
    - he put a grape in his mouth and now he's [turning blue]
    - something is [stuck in his windpipe] and back slaps aren't shifting it
    - he is [clawing at his throat] and [can't move any air]
    - we tried the Heimlich and he's still [choking]
    - I [inhaled a sweet] and can only [squeak] when I breathe
    - he [gagged on his food], went silent and is [going limp]
    - I have food [lodged in my airway] and [can't breathe] past it
    - he [sucked in a peanut] and is [crowing] with each breath
    - a bit of plastic [blocked his throat] and he [can't cough] or cry out
    - I [breathed in a pill], it's stuck and I'm [gasping]
    - he [inhaled his vomit] and is [gurgling] and purple
    - he [choked] on some bread and [can't get a breath] in
    - I'm [choking], something went down and [air won't go in]
  clinical:
    - "[choking]"
    - "[airway obstruction]"
    - "[FB aspiration], [stridor]"
    - "[FBAO]"
    - "[inhaled object], [cyanosis]"
    - "[choked] on hot dog, [ineffective cough], abdominal thrusts given"
    - "[food bolus in airway], unable to vocalise"
    - witnessed [aspiration] at meal, [desaturating], suctioned
    - "[obstructed airway], [choking]"
    - "[foreign body in trachea], [dusky], back blows unsuccessful"
  extras: [red face, drooling, panic, streaming eyes, gagging]

- name: drowning
  level: EMERGENCY
  system: breathing
  ages: [1, 65]
  onset: minutes
  vitals: [severe_hypoxia, tachypnea, hypothermia]
  responsiveness: voice
  lay:
    - he was [face down] in the pool and is [barely breathing]
    - we pulled him from [under the water] and he's [coughing up foam]
    - he [slipped under] the bath water and came out [blue and floppy]
    - he [nearly drowned] and the lifeguard had to give [rescue breaths]
    - I was [held underwater] by a wave and now I [can't breathe properly]
    - he fell in the garden pond and was [under for minutes]
    - I [breathed in seawater] in a rip current and I'm [gasping] and drowsy
    - he [went through the ice] and is [hardly responding] since we got him out
    - he seemed okay after [almost drowning] but now he's [breathing fast] and sleepy
    - my kayak flipped, I [blacked out underwater] and my chest is bubbling
    - he was found at the [bottom of the pool] and is vomiting water
    - I got [dragged from the river] half [drowned] and keep fighting for air
    - he [sank] while swimming and is [grey and wheezing] after being fished out
    - he was [drowning] in the canal and now [won't wake properly]
  clinical:
    - "[drowning]"
    - "[near drowning]"
    - "[submersion injury]"
    - "[immersion], [hypoxic]"
    - "[water aspiration], [resp distress]"
    - "[submerged] approx 3 min, [rescue breaths] at scene"
    - pulled from surf, [frothy sputum], [reduced GCS]
    - found [underwater] in bathtub, [cyanotic], crackles throughout
    - "[nonfatal drowning], [dyspnea]"
    - pool [submersion], [apneic] initially, now coughing, drowsy
  extras: [shivering, vomiting, cold skin, coughing, blue fingers]

- name: child struggling to breathe
  level: EMERGENCY
  system: breathing
  ages: [0.03, 5]
  onset: hours
  vitals: [tachypnea, low_oxygen, tachycardia]
  lay:
    - his [ribs are sucking in] with every breath and he's [grunting]
    - he keeps [pausing his breathing] and going [dusky]
    - he is [breathing so fast] he can't take his bottle
    - his [nostrils are flaring] and his [head bobs] as he breathes
    - he has RSV and is now [floppy] with [blue lips]
    - his [tummy is pumping] in and out and he's too tired to cry
    - he coughs until he [turns purple] and then [stops breathing] for a bit
    - the skin at his [throat tugs in] and he's [panting]
    - he is very quiet and pale and his [chest caves in] when he breathes
    - his cold has got worse and he's [working hard to breathe]
    - he went [limp and blue] in the cot until I rubbed him
    - he makes a [little grunt] with each breath and won't look at me
    - he is [struggling for air] and his [chest pulls in] under the ribs
    - he has bronchiolitis and is [gasping] and [going grey]
  clinical:
    - "[severe bronchiolitis]"
    - "[apneic episodes]"
    - "[grunting], [retractions]"
    - "[increased WOB], [hypoxic]"
    - "[cyanotic spell]"
    - "[nasal flaring], [head bobbing], [tracheal tug], not feeding"
    - RSV pos, [marked subcostal recession], sats 86
    - pertussis exposure, [apnoea] with [colour change]
    - "[resp distress], [grunting]"
    - "[deep intercostal retractions], [lethargic], RR 70"
  extras: [poor feeding, runny nose, weak cry, mottled skin, cough]

- name: narrowing upper airway
  level: EMERGENCY
  system: breathing
  ages: [1, 75]
  onset: hours
  vitals: [tachypnea, low_oxygen, fever]
  lay:
    - he makes a [harsh squeal] breathing in even when resting
    - my [throat is closing] and I'm [drooling] because I can't swallow
    - he is sitting forward with his chin out, [dribbling] and [straining to breathe]
    - his croup has turned into constant [noisy breathing] and he's [going pale]
    - my [voice is muffled] and I [can't breathe] if I lie back
    - his [breathing tube is blocked] and suction won't clear it
    - my [neck is swelling] after surgery and [air is barely passing]
    - he has a [high-pitched rasp] with every breath and looks terrified
    - it's like [breathing through a straw] and the straw keeps getting narrower
    - his [trach has come out] and he's [fighting for air]
    - I'm [crowing] when I inhale and my [windpipe feels pinched] shut
    - he [can't swallow his spit] and there's a [sawing noise] from his throat
    - he has loud [stridor] sitting still and his [neck sucks in]
    - my [airway feels blocked] and each breath in makes a [screech]
  clinical:
    - "[stridor]"
    - "[epiglottitis]"
    - "[severe croup]"
    - "[displaced tracheostomy]"
    - "[airway compromise]"
    - "[stridor at rest], [drooling], tripod position, toxic"
    - "[blocked tracheostomy], unable to pass suction, desatting"
    - "[expanding neck swelling], [muffled voice], noisy inspiration"
    - "[inspiratory stridor], distressed"
    - "[upper airway swelling], [pooling secretions], agitated"
  extras: [hoarse voice, restlessness, sore throat, sweating, fright]

- name: collapsed lung
  level: EMERGENCY
  system: breathing
  ages: [16, 70]
  onset: minutes
  pain: [6, 9]
  vitals: [tachypnea, low_oxygen, tachycardia]
  lay:
    - I felt a [pop in my chest] and now I [can't get a breath]
    - he got a sudden [stabbing pain] on one side and is [very breathless]
    - my [lung has collapsed] before and this is exactly the same
    - only [one side moves] when he breathes and he's [gasping]
    - a [sharp chest pain] hit me after a coughing fit and I'm [short of air]
    - his [chest drain fell out] and he's [struggling to breathe]
    - since the lung biopsy I'm getting [more and more breathless]
    - he has [crackly skin] around his neck and [can't breathe deeply]
    - I came up from a dive with [knifing rib pain] and [hardly any breath]
    - he was just gaming when his [chest seized] and he started [panting]
    - the x-ray place says I have [air around my lung] and it's [hard to breathe]
    - he thinks he has a [punctured lung] and his [lips look blue]
    - my right side suddenly went [sharp and tight] and I'm [fighting for breath]
    - he has abrupt [one-sided chest pain] and is [breathing in sips]
  clinical:
    - "[pneumothorax]"
    - "[tension PTX]"
    - "[collapsed lung]"
    - "[pleuritic CP], [dyspnea]"
    - "[absent breath sounds] L"
    - sudden [unilateral chest pain], [SOB], tall thin smoker
    - "[tracheal deviation], [hypoxic], hyperresonant on R"
    - "[subcutaneous emphysema] and [dyspnoea] post line insertion"
    - "[spontaneous pneumothorax], [SOB]"
    - large [PTX] on CXR, [tachypneic], needs chest tube
  extras: [dry cough, shoulder ache, sweating, anxiety, pallor]

- name: heavy bleeding from the lungs
  level: EMERGENCY
  system: breathing
  ages: [30, 88]
  onset: minutes
  vitals: [tachycardia, low_oxygen, hypotension]
  lay:
    - he is [coughing up blood] by the cupful
    - I coughed and my [mouth filled with blood], it keeps coming
    - he has lung cancer and is bringing up [bright red clots]
    - every cough [sprays blood] and I'm [short of breath]
    - he's [choking on blood] that is coming from his chest
    - I've soaked a towel with the [blood I'm coughing]
    - he is on blood thinners and has [coughed a bowlful] of red
    - I feel bubbling in one lung and then up comes [pure blood]
    - there's [blood pouring] from his tracheostomy when he coughs
    - I'm calm about it but I've [coughed up] about half a [pint of blood]
    - he has TB and the sink is full of [frothy blood]
    - my [lungs are bleeding] again, [mouthfuls] of it, and I feel faint
    - he keeps [hacking up fresh blood], lots of it, and looks white
    - I can't stop [coughing big clots] and it's [hard to breathe]
  clinical:
    - "[massive hemoptysis]"
    - "[frank haemoptysis], ongoing"
    - "[pulmonary hemorrhage]"
    - "[coughing blood], [SOB]"
    - "[trach bleeding], brisk"
    - "[hemoptysis] approx 300 ml, known lung ca"
    - "[expectorating clots], on apixaban, sats falling"
    - bronchiectasis, [large volume bleed], [gurgling airway]
    - "[large hemoptysis], [hypoxic]"
    - active [coughing of blood], cupfuls, pale and tachy
  extras: [dizziness, pallor, metallic taste, fright, sweating]

- name: blood-streaked phlegm
  level: URGENT
  system: breathing
  ages: [25, 85]
  onset: days
  lay:
    - there are [streaks of blood] in my phlegm but I'm breathing normally
    - he coughed up a [speck of blood] twice and has no chest pain
    - my [spit is pink-tinged] after hard coughing, only a smear on the tissue
    - he's a smoker and has noticed [red threads] in his morning mucus
    - I have a cough with [night sweats] and a [trace of blood] now and then
    - he has [flecks of blood] in his hanky since his chest infection
    - I brought up less than a teaspoon of [bloody mucus] and feel okay otherwise
    - he was around someone with TB and now has [blood-stained sputum]
    - I'm [losing weight] and sometimes see a [little blood] when I cough
    - his [phlegm has red spots] in it, and he isn't breathless or faint
    - I saw a [thin line of blood] in what I coughed up, three mornings running
    - he has [old brown blood] mixed in his spit, just a small amount
    - my cough has started producing [blood-streaked phlegm], no trouble with my breath
    - he keeps finding [small bloody streaks] in his mucus but seems well
  clinical:
    - "[blood streaked sputum]"
    - "[scant hemoptysis]"
    - "[minor haemoptysis], stable"
    - "[blood tinged phlegm]"
    - "[cough], r/o [TB]"
    - "[flecks of blood] in sputum, no SOB, no anticoagulants"
    - smoker, [streaky haemoptysis], [weight loss], needs CXR
    - "[trace hemoptysis] after coughing fits, no CP"
    - "[small volume hemoptysis]"
    - "[sputum streaked red] x3, comfortable, sats normal"
  extras: [cough, tiredness, hoarseness, poor appetite, sore throat]

- name: croup or bronchiolitis without distress
  level: URGENT
  system: breathing
  ages: [0.3, 4]
  onset: hours
  vitals: [fever]
  lay:
    - he woke with a [barking cough] like a seal but is quiet when settled
    - he is [wheezy] with his cold and taking only [half his bottles]
    - he sounds [hoarse] and [raspy when crying], pink and alert in between
    - his [croup] eased in the night air but the [bark] keeps returning
    - he has a [crackly chest] and a [temperature], no sucking in at the ribs
    - he has RSV and is [feeding less], although he still smiles at me
    - he [coughs till he vomits] and then goes back to playing, never blue
    - he has a [honking cough] and a [fever] and is managing sips
    - I can hear a [whistle in his chest] for the first time, he isn't struggling
    - he had steroids for [croup] last year and has the same [brassy cough]
    - his [bronchiolitis] is on day four and he has [fewer wet nappies]
    - he is [rattly] and [breathing a bit quicker], awake and a good colour
    - he has a [seal-like cough] and [croaky cry] but breathes calmly on my lap
    - he is [wheezing] a little and [off his feeds], still lively
  clinical:
    - "[croup]"
    - "[barky cough]"
    - "[bronchiolitis], no distress"
    - "[RSV], [reduced feeds]"
    - "[first wheeze], alert"
    - "[croupy cough], no stridor at rest, needs dex"
    - "[wheeze] and [coryza], feeds 60 percent, pink"
    - "[paroxysmal cough] with [post-tussive emesis], no apnea"
    - "[moderate croup], settled"
    - "[barking cough], [febrile], no retractions, interactive"
  extras: [runny nose, fussiness, poor sleep, hoarse cry, sneezing]

- name: long-standing cough or snoring
  level: ROUTINE
  system: breathing
  ages: [25, 80]
  onset: weeks
  lay:
    - I've had a [smoker's cough] for years and want help to quit
    - he [snores] like a freight train and nobody else can sleep
    - I'm forever [clearing my throat], no blood and my weight is steady
    - he has a [dry tickle] that started with his blood pressure pills
    - my [CPAP mask leaks] and I need a different size
    - he has the same [morning cough] as always and is due a breathing test
    - I get [mucus dripping] down the back of my throat at night
    - he [coughs after meals] when his reflux is about, otherwise healthy
    - I [snore loudly] and wake up unrefreshed so I'd like a sleep study
    - his COPD is no different from usual and he wants his [annual lung check]
    - this [cough drives me insane] in the office air conditioning, I jog without trouble
    - he has a [habit cough] that vanishes when he's asleep
    - I have a [lingering dry cough] that hasn't changed in months and feel well
    - his [snoring] has got louder since he gained weight
  clinical:
    - "[chronic cough]"
    - "[loud snoring], chronic"
    - "[upper airway cough], chronic"
    - "[smoking cessation] advice"
    - "[CPAP supplies]"
    - "[ACE inhibitor cough], no hemoptysis, no wt loss"
    - "[?OSA], daytime tiredness, requests sleep clinic referral"
    - stable COPD, [spirometry due], no change in sx
    - "[longstanding cough], unchanged"
    - "[throat clearing] for months, normal CXR, well"
  extras: [dry mouth, mild heartburn, stuffy nose, tiredness, husky voice]

- name: passing splutter or hiccups
  level: ROUTINE
  system: breathing
  ages: [2, 65]
  onset: hours
  lay:
    - his drink [went the wrong way], he coughed it out and is completely fine
    - I've had [hiccups] since lunch and they are driving me mad
    - he [spluttered] on a crumb earlier and has eaten a full meal since
    - I thought I'd choke to death on my tea but it was [one cough] and over
    - he [swallowed pool water] while splashing, never went under, and is running about
    - I got a [stitch] while jogging and it went when I stopped
    - he keeps [hiccuping] after fizzy drinks and thinks it's funny
    - I [coughed briefly] when I dusted the attic and my breathing is normal now
    - he [gagged once] on a lump of banana, spat it out and carried on
    - my throat feels a [bit scratchy] after water went down wrong, nothing is stuck
    - he got [water up his nose] in the bath and sneezed, happy ever since
    - I keep [sighing] and [yawning] at my desk though I can exercise fine
    - he had a [short splutter] on his juice and is now chatting away
    - I get [bouts of hiccups] when I eat too quickly, nothing else
  clinical:
    - "[hiccups]"
    - "[brief gagging], resolved"
    - "[singultus], well"
    - "[side stitch], resolved"
    - "[spluttered on drink], asymptomatic"
    - "[coughed on water], self cleared, lungs clear, eating normally"
    - "[swallowed pool water], no submersion, no cough, playful"
    - "[transient cough] after dust exposure, now symptom free"
    - "[hiccoughs] after meal"
    - "[gagged on food], spat out, no colour change, well"
  extras: [burping, throat tickle, mild worry, watery eyes, embarrassment]

- name: recovering from a chest infection
  level: ROUTINE
  system: breathing
  ages: [5, 85]
  onset: weeks
  lay:
    - I had pneumonia last month, feel much better and need the [follow-up x-ray]
    - he has finished his antibiotics and only a [small cough] remains
    - I'm over covid but my [sense of smell] is slow to return
    - he was very ill with his chest in the winter and is due a [recheck], doing well
    - I'm [a bit tired] after bronchitis but stronger every day
    - he is back to normal after his chest infection and needs a [clearance letter]
    - my fever is long gone and there's just a [little morning phlegm]
    - he recovered from flu and would like the [pneumonia vaccine]
    - I was in intensive care with my lungs last year and want an [exercise plan], breathing well
    - his wheeze has cleared and we were told to have his [chest listened to] once more
    - I'm walking miles again after pleurisy and need a [return to work note]
    - he is eating and sleeping well again with a [leftover tickle] now and then
    - my chest infection has cleared apart from an [occasional cough]
    - he is on the mend after pneumonia and here for his [planned review]
  clinical:
    - "[pneumonia follow-up], improved"
    - "[resolving bronchitis]"
    - "[repeat CXR], well"
    - "[residual cough], improving"
    - "[post covid check]"
    - completed abx for CAP, afebrile, no SOB, [recheck]
    - recovered LRTI, lungs clear, needs [work clearance]
    - "[mild post viral fatigue], improving weekly, sats normal"
    - "[chest recheck], asymptomatic"
    - s/p pneumonia, back to baseline, [interval imaging] due
  extras: [mild tiredness, husky voice, throat clearing, dull taste, dry mouth]

- name: long-standing poor fitness
  level: ROUTINE
  system: breathing
  ages: [18, 65]
  onset: weeks
  lay:
    - I'm [out of shape] and puff on long hills, same as the last few years
    - he gets [winded after sprinting] sooner than his teammates and recovers in a minute
    - I nearly died at spin class, I'm so [unfit], though I was fine after a sit down
    - he has put on weight and [tires on long hikes], no chest pain or wheeze
    - I'd like a [lung function test] before taking up scuba diving
    - he vapes and wants to know if that's why his [stamina is poor]
    - my [running times have slipped] since I stopped training, everyday things are easy
    - he [breathes through his mouth] out of habit and always has
    - I get [a little puffed] after five flights of stairs and want to get fitter
    - he works in a dusty place and needs his [yearly breathing test], no symptoms
    - I'd like [breathing exercises] because I run out of air on long notes in choir
    - he feels [less fit] than last summer but walks three miles without stopping
    - my [fitness is low] after a desk job and I pant only when I run
    - he is [deconditioned] after a lazy year and wants advice on starting exercise
  clinical:
    - "[deconditioning]"
    - "[spirometry] request"
    - "[low stamina], chronic"
    - "[dive medical]"
    - "[mouth breathing], habitual"
    - "[winded on heavy exertion] only, unchanged for years"
    - sedentary, [poor fitness], no CP, no wheeze, wants advice
    - "[occupational lung screen], asymptomatic, normal exercise tolerance"
    - "[PFT referral], well"
    - "[reduced fitness] with wt gain, no SOB in daily activities"
  extras: [weight gain, stiff legs, snoring, low energy, poor diet]
