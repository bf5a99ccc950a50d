- name: medicine overdose
  level: EMERGENCY
  system: poisoning
  ages: [13, 85]
  onset: minutes
  vitals: [tachycardia]
  lay:
    - he [swallowed a whole bottle] of [sleeping pills]
    - I [took forty paracetamol] and I feel completely fine
    - he has [taken an overdose] and there are [empty packets] by the bed
    - I [downed all my antidepressants] with [vodka]
    - he [took handfuls of Tylenol] and has started [throwing up]
    - I did something silly and [took too many tablets], a few dozen
    - he [OD'd] on his [Xanax] and is [slurring]
    - I [swallowed two boxes] of aspirin and my [ears are ringing]
    - he [took every pill] in the cabinet and won't say what they were
    - I [took a month's supply] of my heart tablets in one go
    - he [injected a whole pen] of [insulin] on purpose
    - I [overdosed] on amitriptyline and I'm [getting sleepy]
    - he [took lots of pills] at once and is [becoming drowsy]
    - I [swallowed about thirty] of my [painkillers] all together
  clinical:
    - "[overdose]"
    - "[intentional OD]"
    - "[polypharmacy ingestion]"
    - "[APAP overdose]"
    - "[deliberate self-poisoning]"
    - "[ingested 25 g paracetamol], currently asymptomatic, for NAC"
    - "[TCA OD], [wide QRS], [drowsy], empty bottles found"
    - "[benzo overdose] with EtOH, unknown quantity, [somnolent]"
    - "[drug overdose]"
    - "[took 60 tabs] quetiapine, intentional, [lethargic] on arrival"
  extras: [nausea, tearfulness, dizziness, dry mouth, stomach ache]

- name: drunk but awake
  level: URGENT
  system: poisoning
  ages: [18, 72]
  onset: hours
  vitals: [tachycardia]
  lay:
    - he is [very drunk] and [keeps throwing up] but answers when you talk to him
    - I [drank way too much] and [can't stop being sick]
    - he is [hammered] and [can't walk straight], he hasn't fallen or hit anything
    - I've had [a dozen shots] and the [room is spinning]
    - he is [wasted] and [weepy], awake and knows where he is
    - I've been [on a bender] and [can't keep water down]
    - he was found [intoxicated] at the bus stop, sitting up and chatting
    - I'm [plastered] and [too wobbly] to get home safely
    - he [got through two bottles] of wine and is [staggering] and [retching], eyes open
    - I [mixed my drinks] all night and I'm [vomiting] and [shaky]
    - he [reeks of booze] and is [unsteady], no injuries and following instructions
    - I [binged on cider] and feel [dried out] from [puking]
    - he has had [far too much alcohol] and is [vomiting], but he's awake and talking
    - I'm [really drunk] and [keep heaving] and can't stand without help
  clinical:
    - "[ETOH]"
    - "[alcohol intoxication]"
    - "[intoxicated], [vomiting]"
    - "[drunk], [unsteady]"
    - "[ETOH binge]"
    - "[ETOH intox], alert, [ataxic], no signs of trauma"
    - "[inebriated], [emesis x3], protecting airway, glucose normal"
    - "[heavy drinking] tonight, GCS 15, [unable to walk] unaided"
    - "[acute intoxication], alert"
    - "[alcohol excess], [N/V], oriented, no head injury"
  extras: [nausea, flushed face, hiccups, headache, bloodshot eyes]

- name: opioid overdose
  level: EMERGENCY
  system: poisoning
  ages: [16, 80]
  onset: minutes
  vitals: [slow_breathing, severe_hypoxia, bradycardia]
  responsiveness: pain
  lay:
    - he [injected heroin] and is [barely breathing]
    - he is [slumped] with a needle beside him and his [lips are blue]
    - I [smoked fentanyl] and was [brought round with Narcan], now I'm [fading again]
    - he took extra [oxycodone] and is [making gurgling snores] and [won't wake]
    - I [doubled my methadone] and I [keep nodding off] mid-sentence
    - he has [pinpoint pupils] and is [hardly breathing] after using
    - I put on [several morphine patches] and [can't stay awake]
    - he [snorted a crushed pill] and [went limp] and [grey]
    - I [shot up] after months clean and they say I [stopped breathing]
    - he seems to be sleeping off his [pain pills] but [shaking won't rouse him]
    - I took [tramadol with valium] and my [breathing feels very slow]
    - they gave me [naloxone] twice after I [overdosed on smack] and I just want to go home
    - he [overdosed on fentanyl] and is [unresponsive] with [shallow breaths]
    - I took [too much morphine] and I'm [drifting off] and [forgetting to breathe]
  clinical:
    - "[opioid overdose]"
    - "[heroin OD]"
    - "[fentanyl OD], [apneic]"
    - "s/p [Narcan]"
    - "[opiate toxicity]"
    - "[found down], [pinpoint pupils], [agonal resps], bagged by EMS"
    - "[methadone OD], [re-sedating] after naloxone x2"
    - "[unresponsive], [cyanotic], drug paraphernalia on scene, [miosis]"
    - "[narcotic overdose]"
    - "[oxycodone OD], [respiratory depression], [obtunded], naloxone given"
  extras: [clammy skin, tiny pupils, snoring, vomiting, floppy limbs]

- name: alcohol or sedative poisoning
  level: EMERGENCY
  system: poisoning
  ages: [14, 75]
  onset: hours
  vitals: [slow_breathing, hypothermia, hypotension]
  responsiveness: pain
  lay:
    - he [drank a litre] of vodka and [can't be woken]
    - he is [passed out drunk] and [choking on vomit]
    - I [chugged a whole bottle] of whisky and [keep losing consciousness]
    - he is [cold and blue] after a [drinking game] and [breathing slowly]
    - I think my [drink was spiked], I [can't move my limbs] and everything is [going dark]
    - he took [GHB] at the club and is [out cold]
    - I drank [homemade moonshine] and now I'm [going blind]
    - he is probably just sleeping off the [tequila] but [doesn't react to pinching]
    - I [mixed booze with sleepers] and I [can hardly stay conscious]
    - he was found [unconscious] in the park among [empty bottles]
    - I [drank hand sanitiser] all day and I'm [breathing hard] and [very drowsy]
    - he did [shots all night], then [had a seizure] and [hasn't come round]
    - he has [alcohol poisoning] and is [floppy] and [unresponsive]
    - I [drank loads of spirits] on top of [diazepam] and [keep passing out]
  clinical:
    - "[alcohol poisoning]"
    - "[ETOH], [unresponsive]"
    - "[GHB overdose]"
    - "?[methanol ingestion]"
    - "[intoxicated], [GCS 7]"
    - "[severe ETOH intox], [airway at risk], vomitus present"
    - "[found unconscious], smells of alcohol, [hypothermic], [snoring resps]"
    - "BAC 0.42, [responds to pain] only, ?[aspiration]"
    - "[ETOH], [obtunded]"
    - "[binge drinking], now [unrousable] with [shallow breathing]"
  extras: [vomiting, cold skin, wet clothes, pale face, snoring]

- name: early alcohol or drug withdrawal
  level: URGENT
  system: poisoning
  ages: [20, 72]
  onset: hours
  vitals: [tachycardia, hypertension]
  lay:
    - he [stopped drinking] and has [shaky hands] and [sweats], his mind is clear
    - I'm [dope sick] with [cramps], [diarrhoea] and goosebumps
    - he is [coming off heroin] and [keeps vomiting]
    - I [quit booze cold turkey] and I'm [jittery] and [nauseous], never had a fit
    - he [ran out of methadone] and is [aching all over] and [sweating]
    - I have [the shakes] since my last beer and need help to [detox] safely
    - he is [rattling] without his oxys and [can't keep food down]
    - I [stopped my valium] suddenly and I'm [trembling] and [can't sleep], thinking straight though
    - he is [drying out] and is [restless] and [queasy], not seeing things
    - I'm [withdrawing from fentanyl] and my [skin is crawling] and my [legs won't settle]
    - he says it's just nerves but he's had [tremors] since [giving up vodka]
    - I [missed my Suboxone] and have [chills], a streaming nose and [stomach cramps]
    - he is in [alcohol withdrawal], [sweaty] and [trembling] but making sense
    - I [stopped taking opiates] and I'm [throwing up] and [shivering]
  clinical:
    - "[opioid withdrawal]"
    - "[mild ETOH withdrawal]"
    - "[detox], [tremulous]"
    - "[benzo withdrawal], oriented"
    - "[withdrawal symptoms]"
    - "last drink yesterday, [fine tremor], [CIWA 10], no seizures"
    - "[heroin withdrawal], [COWS 16], [N/V/D], piloerection"
    - "[missed methadone], [myalgia], [diaphoresis], A&Ox4, no hallucinations"
    - "[opiate withdrawal], [vomiting]"
    - "[early alcohol withdrawal], [shaky] and [anxious], sensorium clear"
  extras: [anxiety, yawning, poor sleep, cravings, headache]

- name: severe alcohol or sedative withdrawal
  level: EMERGENCY
  system: poisoning
  ages: [28, 78]
  onset: hours
  vitals: [severe_tachycardia, hypertension, fever]
  lay:
    - he [stopped drinking] and is [seeing spiders] on the walls
    - I [quit alcohol] and just [had a seizure]
    - he has [the DTs], [shaking violently] and [doesn't know the day]
    - I've had no vodka since the weekend and I'm [hearing voices] and [drenched in sweat]
    - he [went cold turkey] off the drink and [started fitting]
    - I [ran out of Xanax] and woke on the floor with a [bitten tongue]
    - he is [detoxing] at home and has become [delirious] and [feverish]
    - it's only [withdrawal], but there are [bugs crawling on me] that nobody else can see
    - he is [off the booze] and [picking at the air] and [talking gibberish]
    - I'm [drying out] and my [heart is hammering] and I [can't tell what's real]
    - he [came off benzos] overnight and is [convulsing]
    - I [gave up whisky] and am [shaking too hard] to stand, last time I [had fits]
    - he is [confused] and [hallucinating] since he [stopped the alcohol]
    - I [stopped drinking suddenly] and have had [two fits] today
  clinical:
    - "[delirium tremens]"
    - "[withdrawal seizure]"
    - "[DTs]"
    - "[severe ETOH withdrawal]"
    - "[withdrawal], [hallucinating]"
    - "[CIWA 32], [disoriented], [coarse tremor], drenching sweats"
    - "abrupt benzo cessation, [tonic-clonic seizure] x2, [agitated]"
    - "[ETOH withdrawal], [visual hallucinations], [tachycardic], hx DTs"
    - "[alcohol withdrawal delirium]"
    - "[alcohol withdrawal] with [seizure], now [confused] and tremulous"
  extras: [sweating, tremor, vomiting, agitation, sleeplessness]

- name: child swallowed medicine or poison
  level: EMERGENCY
  system: poisoning
  ages: [0.8, 6]
  onset: minutes
  lay:
    - he got into the pill organiser and [swallowed heart tablets]
    - he [ate a handful] of [iron pills] thinking they were sweets
    - he [drank some methadone] from the fridge and is [getting sleepy]
    - he [bit a laundry pod] and is [coughing] and [drooling]
    - he seems fine but he [ate some diabetes pills] off the table
    - he [drank a whole bottle] of [paracetamol syrup]
    - he [swallowed vape liquid] and is [pale] and [vomiting]
    - he [ate cannabis gummies] and is [floppy] and [hard to wake]
    - he [gulped lamp oil] and [keeps spluttering]
    - he was found with an [open bottle of antidepressants] and [several are missing]
    - he [chewed foxglove leaves] in the garden and is [being sick]
    - he [sucked a fentanyl patch] he found in the bin
    - he [swallowed blood pressure pills] from a handbag, we don't know how many
    - he [ate some sleeping tablets] and is [wobbly] and [drowsy]
  clinical:
    - "[toxic ingestion]"
    - "[ingested unknown pills]"
    - "[iron ingestion]"
    - "[sulfonylurea ingestion]"
    - "[detergent pod ingestion]"
    - "[swallowed verapamil] x3, asymptomatic, poison control advised ED"
    - "[THC edible ingestion], [lethargic], [hypotonic], pale"
    - "[hydrocarbon ingestion], [coughing], [tachypnoeic], smells of paraffin"
    - "[accidental opioid ingestion]"
    - "found with open bottle, [ingested clonidine], [drowsy]"
  extras: [vomiting, crying, pale skin, dribbling, unsteadiness]

- name: harmless thing swallowed
  level: ROUTINE
  system: poisoning
  ages: [1, 7]
  onset: hours
  lay:
    - he [ate a crayon] and is playing as normal
    - he [swallowed chewing gum] and has no symptoms at all
    - he [licked some play dough] and seems perfectly happy
    - he has poisoned himself with a [mouthful of sand], though he's laughing and eating lunch
    - he [swallowed a cherry stone] with no coughing or choking
    - he had a [sip of bubble mixture], pulled a face and carried on
    - he [ate a little toothpaste] off the brush and is fine
    - he [tasted silica gel] from a shoebox and the poison line said it's harmless
    - he [nibbled some dog kibble] and is his usual self
    - he [sucked a felt-tip pen] and his tongue is blue from the washable ink
    - he [swallowed a baby tooth] with his dinner and is breathing and drinking normally
    - he had [one extra gummy vitamin] without iron and feels well
    - he [ate some chalk] at nursery and is running around happily
    - he [swallowed some paper] and is eating and drinking as usual
  clinical:
    - "[non-toxic ingestion]"
    - "[ate crayon]"
    - "[swallowed gum]"
    - "[silica gel ingestion], well"
    - "[ate play dough]"
    - "[tasted bubble solution], asymptomatic, cleared by poison control"
    - "[swallowed fruit pip], no choking, tolerating PO"
    - "[licked washable paint], playful, no vomiting, normal exam"
    - "[ate chalk], asymptomatic"
    - "[nontoxic ingestion] of glue stick, alert, eating normally"
  extras: [stained tongue, sticky fingers, funny taste, mild burping, messy face]

- name: button battery or magnets swallowed
  level: EMERGENCY
  system: poisoning
  ages: [0.7, 9]
  onset: minutes
  lay:
    - he [swallowed a button battery] from the remote
    - he [ate several magnets] from a building toy
    - he looks perfectly well but we saw him [swallow a watch battery]
    - he had the car key open, the [coin cell is missing] and he's [drooling]
    - he [gulped down magnetic balls] and now has [tummy pain] and [vomiting]
    - he [swallowed a coin] and is [drooling] and [making a squeaky noise] breathing
    - he put a [hearing aid battery] in his mouth and [it went down]
    - he [swallowed an open pin] and is [spitting blood]
    - he has a [flat round battery] [stuck in his throat]
    - he [swallowed two strong magnets] and says nothing hurts
    - he pushed a [tiny battery] [up his nose] and there's [black discharge]
    - he [ate the silver disc] that powers a musical card and is [gagging]
    - he may have [swallowed a lithium battery] out of a toy
    - he [swallowed some little magnets] and is [crying] and [holding his belly]
  clinical:
    - "[button battery ingestion]"
    - "[swallowed multiple magnets]"
    - "[oesophageal battery]"
    - "[FB ingestion], [stridor]"
    - "[disc battery] in nose"
    - "witnessed [coin cell ingestion], asymptomatic, stat XR"
    - "[neodymium magnets] x5 swallowed, [abdo pain], [bilious emesis]"
    - "swallowed FB, [halo sign] on XR, [drooling]"
    - "[swallowed battery]"
    - "?[button battery] swallowed, [gagging], [refusing feeds]"
  extras: [dribbling, crying, food refusal, cough, retching]

- name: coin or small toy swallowed
  level: URGENT
  system: poisoning
  ages: [1, 10]
  onset: hours
  lay:
    - he [swallowed a coin] and is breathing and talking normally
    - he [gulped a marble] and says his [tummy feels funny]
    - he [swallowed a Lego piece] and [gagged once], he's settled now
    - he [ate a penny] and [won't finish his food], no drooling
    - he [swallowed a small screw] and seems comfortable
    - he had a [hair clip] in his mouth and [it went down], no coughing
    - he [swallowed a quarter] and [vomited once], his colour is good
    - he [swallowed an earring] and the nurse line said he needs an x-ray today
    - he [ate a plastic counter] and has a [mild belly ache], it definitely wasn't a battery
    - he [swallowed a little key] and can still sip water
    - he [swallowed a metal ring] and says it [hurt going down]
    - he [gulped a game token] that isn't magnetic and is [off his dinner]
    - he [swallowed a pound coin] and has no trouble breathing
    - he [swallowed a toy wheel] and says his [stomach is sore], drinking fine
  clinical:
    - "[swallowed coin]"
    - "[FB ingestion], stable"
    - "[ingested marble]"
    - "[swallowed foreign body]"
    - "[swallowed screw]"
    - "witnessed [coin ingestion], no stridor or drooling, for XR"
    - "[swallowed toy part], [mild abdo pain], chest clear"
    - "[ingested metal FB], not battery or magnet, [vomited x1]"
    - "[coin ingestion], airway clear"
    - "[swallowed hair clip], handling secretions, no resp distress"
  extras: [mild nausea, low appetite, fussiness, sore throat, burping]

- name: stimulant toxicity
  level: EMERGENCY
  system: poisoning
  ages: [16, 58]
  onset: minutes
  vitals: [severe_tachycardia, severe_hypertension, high_fever]
  lay:
    - he [took ecstasy] and is [burning hot] and [rigid]
    - I did [a lot of cocaine] and my [chest is crushing]
    - he [smoked meth] and is [thrashing wildly] and [pouring sweat]
    - I took [several MDMA pills] and I'm [overheating] and [getting confused]
    - he [had a fit] after [smoking crack]
    - I [swallowed a bag] of coke to hide it and I think [it has burst]
    - he is [out of his mind] on [bath salts] and it takes four people to hold him
    - I [took loads of speed] and my [heart is going berserk] and I [nearly passed out]
    - he [collapsed] at the rave after [some powder] and is [twitching]
    - I mixed [molly with my antidepressants] and my [muscles keep jerking] and I'm [boiling]
    - he [smoked spice] and is [foaming] and [unresponsive]
    - it was only a few [lines of coke] but I have a [blinding headache] and [chest pain]
    - he [overdosed on amphetamines] and is [delirious] and [roasting hot]
    - I [snorted cocaine] and now have [chest tightness] and a [racing heart]
  clinical:
    - "[cocaine toxicity]"
    - "[meth overdose]"
    - "[MDMA], [hyperthermia]"
    - "[serotonin syndrome]"
    - "[sympathomimetic toxidrome]"
    - "[cocaine use], [CP], [diaphoretic], markedly hypertensive"
    - "[methamphetamine], [severe agitation], [hyperthermic], restrained by EMS"
    - "[body stuffer], ?[ruptured packet], [seizing] en route"
    - "[stimulant overdose]"
    - "[ecstasy ingestion], [clonus], rigidity, [confused]"
  extras: [huge pupils, jaw clenching, sweating, tremor, paranoia]

- name: bad reaction to cannabis or caffeine
  level: URGENT
  system: poisoning
  ages: [16, 60]
  onset: hours
  vitals: [tachycardia]
  lay:
    - he ate a [weed brownie] and is [panicky] and [vomiting], he knows where he is
    - I [smoked too much pot] and feel [dizzy and sick] and [paranoid]
    - he is [greening out] after a bong, [pale and queasy] but talking
    - I took [two edibles] and I'm [way too high] and [can't stop shaking]
    - he is having a [bad trip] on mushrooms, [frightened] but calm when we talk to him
    - I had [five energy drinks] and I'm [jittery] and [throwing up], no chest pain
    - he [smokes cannabis daily] and [can't stop retching] unless he's in a hot shower
    - I [dropped acid] and I'm [really anxious], I know it's the drug and I'm not in danger
    - he [vaped THC] for the first time and is [wobbly] and [nauseous], fully awake
    - I [overdid the pre-workout] and have [tremors] and [nausea]
    - he is [stoned] and [keeps being sick], breathing fine and answering sensibly
    - I used [too many nicotine pouches] and I'm [sweaty], [lightheaded] and vomiting
    - he had [too much marijuana] and is [anxious] and [throwing up] but alert
    - I ate a [strong cannabis gummy] and feel [shaky] and [very nauseous]
  clinical:
    - "[cannabis intoxication]"
    - "[THC edible], [anxious]"
    - "[cannabinoid hyperemesis]"
    - "[bad trip], cooperative"
    - "[caffeine excess], [tremor]"
    - "[marijuana use], [N/V], [anxiety], A&Ox4, denies CP"
    - "[psilocybin ingestion], [distressed] but redirectable, no SI"
    - "[excess energy drinks], [jittery], [vomiting], sinus rhythm"
    - "[marijuana intoxication], alert"
    - "[took edibles], [dizzy] and [nauseated], GCS 15"
  extras: [dry mouth, red eyes, restlessness, sweaty palms, nausea]

- name: carbon monoxide or toxic fumes
  level: EMERGENCY
  system: poisoning
  ages: [4, 90]
  onset: minutes
  vitals: [tachycardia, tachypnea]
  lay:
    - he was found [drowsy] in the garage with the [engine running]
    - the [carbon monoxide alarm] is going and I'm [dizzy] with a [pounding headache]
    - he [breathed in thick smoke] and is [wheezing] and [confused]
    - I [mixed bleach and ammonia] and now I [can't catch my breath]
    - he slept by a [faulty gas heater] and is [hard to wake]
    - we ran a [generator indoors] and I [keep nearly fainting]
    - he [collapsed] in the slurry pit from the [fumes]
    - I got a lungful of [chlorine gas] and my [chest is burning] and I'm [choking]
    - he was [huffing aerosol] and [blacked out]
    - it's probably flu but everyone near the [broken boiler] is [muddled] and [vomiting], me too
    - he took a [charcoal grill] into the tent and is [barely conscious]
    - there was a [chemical leak] at work and I'm [coughing froth]
    - he [inhaled exhaust fumes] and is [confused] and [staggering]
    - I think it's [carbon monoxide] from the furnace, I'm [very sleepy] and [sick]
  clinical:
    - "[CO poisoning]"
    - "[smoke inhalation]"
    - "[toxic gas exposure]"
    - "[chlorine inhalation], [dyspnea]"
    - "?[cyanide exposure]"
    - "[CO exposure], [COHb 28%], [confused], on NRB"
    - "[fume inhalation] in confined space, [syncope], [wheeze]"
    - "generator in basement, [HA], [vomiting], [drowsy], ?CO"
    - "[carbon monoxide poisoning]"
    - "[inhaled chemical fumes], [resp distress], [hoarse], coughing"
  extras: [headache, nausea, stinging eyes, weakness, flushed skin]

- name: chemical or plant poisoning
  level: EMERGENCY
  system: poisoning
  ages: [3, 88]
  onset: minutes
  pain: [3, 9]
  vitals: [tachycardia]
  lay:
    - he [drank drain cleaner] and his [mouth is burnt]
    - I [swallowed antifreeze] that was in a soda bottle, I feel okay so far
    - he was [soaked in pesticide] and is [drooling] and [twitching]
    - I [drank weedkiller] and [can't stop vomiting]
    - he [gulped industrial bleach] and [can't swallow] his spit
    - I ate [wild mushrooms] that turned out to be [death caps]
    - he [ate rat poison], most of the box
    - I [swallowed battery acid] by mistake and my [throat is on fire]
    - he [drank paint thinner] and is [choking] and [drowsy]
    - I made tea from [oleander leaves] and my [pulse is very slow]
    - he [swallowed insecticide] and is [sweating buckets] and [wheezing]
    - I [spilled hydrofluoric acid] down my arm and have [cramps] and [palpitations]
    - he [drank oven cleaner] and is [vomiting blood]
    - I [swallowed some poison] from the shed and my [stomach is burning]
  clinical:
    - "[caustic ingestion]"
    - "[organophosphate poisoning]"
    - "[ethylene glycol ingestion]"
    - "[drank paraquat]"
    - "[poisoning]"
    - "[ingested lye], [oral burns], [drooling], voice muffled"
    - "[pesticide exposure], [bronchorrhoea], [fasciculations], needs decon"
    - "[Amanita ingestion], [profuse vomiting], LFTs rising"
    - "[corrosive ingestion]"
    - "[drank herbicide] approx 200 mL, [vomiting], [throat pain]"
  extras: [retching, sweating, stomach cramps, watery eyes, chemical smell]

- name: hangover or advice on cutting down
  level: ROUTINE
  system: poisoning
  ages: [19, 70]
  onset: none
  lay:
    - he has a [hangover] with a [dull head] and is keeping water down
    - I'm dying of a [hangover], though toast and coffee are helping
    - he wants [help to stop smoking] and asked about patches
    - I'd like [advice on cutting down] my weekend drinking, no shakes or sweats
    - he is [a bit fragile] after a few beers last night but sober and eating
    - I've been clean for a year and want a [counselling referral]
    - he would like [information about rehab], he's sober and feels well
    - I [feel a bit rough] after the wedding, just [thirsty] and tired
    - he wants to [quit vaping] and gets [mild cravings]
    - I want a [naloxone kit] to keep at home, nobody has overdosed
    - he needs a [drug test] for a new job
    - I [gave up coffee] and have a [slight headache]
    - he is [hungover] and [a little queasy] but up and about
    - I want to [give up cigarettes] and would like some support
  clinical:
    - "[hangover]"
    - "[smoking cessation]"
    - "[alcohol advice]"
    - "[drug screen request]"
    - "[nicotine cravings]"
    - "[mild hangover], clinically sober, tolerating fluids, steady gait"
    - "requests [rehab information], not intoxicated, no withdrawal signs"
    - "wants [take-home naloxone], asymptomatic, no recent use"
    - "[wants to quit smoking]"
    - "[hungover], [mild HA], no vomiting, alert and oriented"
  extras: [tiredness, dry mouth, mild irritability, poor sleep, thirst]

- name: small medicine mix-up
  level: ROUTINE
  system: poisoning
  ages: [14, 85]
  onset: hours
  lay:
    - he took [one extra ibuprofen] by mistake and feels fine
    - I think I overdosed, I accidentally had [two multivitamins] instead of one
    - he took his [allergy tablet twice] today and has no symptoms
    - I swallowed an [out-of-date antacid] and just want reassurance
    - he had his [antibiotic an hour early] and wonders if that matters
    - I accidentally [doubled my cholesterol pill] once and feel normal
    - he [swallowed a little mouthwash] while gargling and is perfectly well
    - I took my [bedtime vitamin] in the morning by mistake
    - he got a [whiff of paint] while decorating and was fine after opening a window
    - I lost track and took [one spare thyroid tablet], nothing feels different
    - he [repeated his heartburn pill] by accident and the pharmacist wasn't worried
    - I had a [sip of soapy water] from an unrinsed glass and just have a [funny taste]
    - he accidentally took [one additional paracetamol], three in the whole day, and feels well
    - I took my [hay fever pill twice] by accident and feel completely normal
  clinical:
    - "[extra vitamin dose]"
    - "[minor medication error]"
    - "[double dose] omeprazole, well"
    - "[took expired antacid]"
    - "[dosing query], asymptomatic"
    - "accidental [extra ibuprofen] 200 mg, asymptomatic, no SI"
    - "[duplicate statin dose] x1, unintentional, feels well"
    - "[one extra cetirizine], non-toxic amount per poison control"
    - "[extra antacid dose], well"
    - "unintentional [repeat dose] of loratadine, no symptoms, wants advice"
  extras: [mild worry, funny taste, dry mouth, slight burping, embarrassment]

- name: brief contact with a household irritant
  level: ROUTINE
  system: poisoning
  ages: [10, 80]
  onset: hours
  lay:
    - he splashed [diluted bleach] on his hand, rinsed it, and it's [slightly pink]
    - I [superglued two fingers] together and they don't hurt
    - he got a [whiff of cleaning spray] and coughed once, breathing normally now
    - my [fingers tingle] from [chopping chillies]
    - he spilled [petrol on his sleeve], washed straight away and has no symptoms
    - I thought I'd been gassed but it was just [nail varnish smell], I feel fine outside
    - he [burnt some toast] and has a [tickly throat] from the smell, no wheeze
    - I got [hair dye] on my neck and it's [a bit itchy]
    - he [touched ant powder] and scrubbed his hands, he feels well
    - I walked past a bonfire and had [watery eyes] for a minute
    - he has [dry hands] after using [white spirit] on the brushes
    - a [light bulb broke] near me and I want to ask about the dust, I feel normal
    - he got some [floor cleaner] on his arm, washed it off and has [mild redness]
    - I briefly [smelled paint fumes] and my [nose is tickly], nothing else
  clinical:
    - "[minor skin exposure], bleach"
    - "[superglue on fingers]"
    - "[brief odour exposure], asymptomatic"
    - "[detergent splash], arm"
    - "[chilli hand irritation]"
    - "[dilute cleaner] on skin, irrigated, [faint erythema] only"
    - "[transient throat tickle] after air freshener, chest clear"
    - "[brief solvent contact] hands, washed, no burn"
    - "[mild irritant exposure]"
    - "[household spray] on forearm, rinsed, skin intact, well"
  extras: [dry skin, slight itch, sneezing, mild worry, lingering smell]
