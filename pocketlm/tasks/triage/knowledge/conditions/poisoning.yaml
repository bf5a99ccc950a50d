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
    - he [emptied his pill bottle] into his mouth an hour ago
    - I [took loads of painkillers] and now I regret it
    - he [swallowed all his Seroquel] and is [hard to rouse]
    - I [popped strip after strip] of ibuprofen tonight
    - he [took his stockpiled medication] and left a note
    - I took [far too much acetaminophen] for toothache and am [turning yellow]
    - he [gulped a fistful] of Benadryl and is [hallucinating]
    - I [ate the whole pack] of zopiclone and feel [woozy]
    - he [overdosed on lithium] and is [jerking]
    - I [took a cocktail] of [everything prescribed] to me
    - he [muddled his dosette box] and swallowed [a week's worth] at once
    - I [drank bottles] of [cough syrup] and my [heart is racing]
    - he is [unconscious] next to [empty blister strips]
    - I [swallowed all my propranolol] and am [going faint]
    - he texted that he has [taken the lot], meaning [his meds]
    - I [necked a tub] of co-codamol but have no symptoms yet
    - he [took dozens of capsules] and is [having a fit]
    - I [poisoned myself] with [someone else's prescription]
    - he took [ten times his dose] of digoxin and is [vomiting]
    - I have been [swallowing Advil] by [the handful] since morning
    - he says he [took an OD] of sertraline and wants to sleep it off
    - my [Ambien bottle is empty] because I [swallowed them all]
    - I found him on the bed with [empty blister packs] everywhere and he's [slurring] and keeps sliding back to sleep
    - I did something silly after an argument and [swallowed two boxes] of [Tylenol], no symptoms so maybe I can just sleep it off
    - he has [consumed full strips] of his BP tablets all together one hour back and now he is [cold and drowsy]
    - he [popped a fistful] of oxys and his [breathing is super slow], I'm slapping his face and he hardly stirs, help
    - sorry to take up your time, I've had [a month of antidepressants] in one go with some wine and feel [a little twitchy]
    - I [ate all the pills] from the cupboard, maybe fifty, now my [ears are ringing] and I am vomiting and afraid
    - he seems perfectly cheerful, but he muddled his organiser and took the [entire week's heart tablets] with his breakfast
    - I [injected the whole pen] of insulin on purpose twenty minutes ago and I'm getting [sweaty and shaky], I'm by myself
    - '[took all the pills] help'
    - he [swalowed whole bottle] tylenol
    - '[40 paracetamol]... hour ago'
    - '[overdosed] on amitriptaline [hart weird]'
    - his [packets all empty] he [v sleepy]
    - he [took lots of pills] at once and is [becoming drowsy]
    - I [swallowed about thirty] of my [painkillers] all together
  brief:
    - I took an [overdose]
    - he [took too many pills]
    - '[paracetamol overdose]'
    - I [swallowed all my pills]
    - he [overdosed]
    - '[overdose] of [sleeping pills]'
    - I [took way too many tablets]
    - he [swallowed a bottle of pills]
  clinical:
    - '[overdose]'
    - '[intentional OD]'
    - '[polypharmacy ingestion]'
    - '[APAP overdose]'
    - '[deliberate self-poisoning]'
    - '[ingested 25 g paracetamol], currently asymptomatic, for NAC'
    - '[TCA OD], [wide QRS], [drowsy], empty bottles found'
    - '[benzo overdose] with EtOH, unknown quantity, [somnolent]'
    - '[mixed OD]'
    - '[salicylate poisoning]'
    - '[acetaminophen toxicity]'
    - '[staggered paracetamol overdose]'
    - '[beta blocker OD]'
    - '[lithium toxicity]'
    - '[intentional ingestion]'
    - '[quetiapine OD], [prolonged QTc], [sedated]'
    - '[CCB overdose], [hypotensive], [bradycardic]'
    - '[SSRI ingestion], large quantity, time unknown'
    - '[anticholinergic toxidrome], diphenhydramine, [delirious]'
    - '[massive pill ingestion], charcoal given'
    - '[digoxin toxicity], [heart block]'
    - '[suicide attempt] by [tablets]'
    - '[bupropion OD], [seizure] en route'
    - '[drug overdose]'
    - '[took 60 tabs] quetiapine, intentional, [lethargic] on arrival'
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
    - he has [had too much alcohol] and is [being sick], still talking
    - I am [smashed] and [cannot stand] without holding the wall
    - he is [legless] after the pub but awake and unhurt
    - I [overdid the tequila] and am [hugging the toilet]
    - he is [trashed] from a frat party, [barfing] but responding
    - I got [sloshed] at the wedding and am [dry heaving]
    - he is [paralytic drunk] yet wide awake and knows his address
    - I am [blitzed] on beer and [keep hurling]
    - he is [steaming] and [slurring] after ten pints, sitting upright
    - I have been [day drinking] and am [too drunk] to look after myself
    - he is [stumbling around] [full of whiskey], no falls, friendly and alert
    - I am [pissed as a newt] and [spewing] everywhere
    - he [drank a flask] of rum and is [swaying], holding a conversation
    - the bouncers say I am [too intoxicated] and need [sobering up] somewhere safe
    - he is [bladdered] and [chundering], breathing normally with eyes open
    - I [fell off the wagon] tonight and am [very drunk] and [queasy]
    - he is [loaded] on bourbon and [rambling], but obeys simple requests
    - I [downed too many cocktails] and have [the spins]
    - he came home [blind drunk] and [vomited twice], he wakes and chats
    - my [legs are like rubber] after [lots of gin] and I feel sick
    - he is [three sheets gone] on vodka and [tearful], conscious throughout
    - I am [wrecked] from a [pub crawl] and [cannot stop gagging]
    - he's [absolutely hammered] after the stag do and [chundering] in the bath, but he knows his name and keeps apologising
    - I did [too many shots] and the room's spinning, I've [barfed five times] and can't keep water down, my roommate is with me
    - he has taken [too much whisky] at the reception and is [vomiting], he is awake and replying but cannot walk without support
    - he came home [steaming drunk] and can't stay on his feet, no bump to the head, he's sat up singing between [retches]
    - I necked [two bottles of wine] on an empty stomach and I've been [hugging the toilet] for hours, no pills or anything else
    - he [drank much vodka] on birthday and now [throws out] everything, eyes are open and he speaks with me, breathing normal
    - he's [wasted] from the tailgate, [staggering] and dry heaving, though he's alert enough to argue about handing over his keys
    - I am [properly plastered] and [keep spewing], still awake and sitting on the kerb with a mate but feeling dreadful
    - he has had [far too much alcohol] and is [vomiting], but he's awake and talking
    - I'm [really drunk] and [keep heaving] and can't stand without help
  brief:
    - I'm [very drunk] and [vomiting]
    - he's [very drunk] but awake
    - '[drunk] and [throwing up]'
    - I [drank too much], [keep vomiting]
    - he's [too drunk to walk]
    - '[very drunk] but still talking'
    - I'm [drunk] and [can't stop puking]
    - he's [drunk] and [keeps being sick]
  clinical:
    - '[ETOH]'
    - '[alcohol intoxication]'
    - '[intoxicated], [vomiting]'
    - '[drunk], [unsteady]'
    - '[ETOH binge]'
    - '[ETOH intox], alert, [ataxic], no signs of trauma'
    - '[inebriated], [emesis x3], protecting airway, glucose normal'
    - '[heavy drinking] tonight, GCS 15, [unable to walk] unaided'
    - '[acute alcohol intoxication], alert'
    - '[inebriation]'
    - '[ethanol intoxication], awake'
    - '[public intoxication]'
    - '[alcohol excess], [emesis]'
    - '[drunkenness]'
    - '[binge drinking], [nausea]'
    - '[under the influence], alcohol'
    - '[BAC 0.22], conversant, atraumatic'
    - '[ETOH on board], [slurred], maintaining airway'
    - '[intoxicated], BIBA, for sobering observation'
    - '[alcohol on breath], [staggering gait], oriented'
    - '[breathalyser 0.19], [retching], follows commands'
    - '[C2H5OH intox], cooperative, no head strike'
    - '[clinically intoxicated], [nystagmus], BGL normal'
    - '[uncomplicated intoxication], needs antiemetic and fluids'
    - '[acute intoxication], alert'
    - '[alcohol excess], [N/V], oriented, no head injury'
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
    - he [took too many Percocets] and is [breathing very slowly]
    - he is [unconscious] in the toilets with a [syringe in his arm]
    - I [used some dope] stronger than usual and am [going under]
    - he [smoked blues] off foil and is [turning purple]
    - we [sprayed Narcan] and he [still will not respond]
    - he [drank his Oramorph] and has [long gaps between breaths]
    - I [swallowed extra Vicodin] and [keep forgetting to breathe]
    - he is [gouching out] on gear and now [cannot be roused]
    - his [pupils are tiny] and he is making a [death rattle]
    - I [chewed a pain patch] and am [slipping away]
    - he [fell out] after a [speedball] and we are giving rescue breaths
    - he took a [fake oxy] and [collapsed] with [blue fingertips]
    - my [pain pump overdosed me] and I [cannot keep awake]
    - he [mixed codeine with alcohol] and his [chest barely rises]
    - he [relapsed on opiates] after prison and is [lifeless]
    - I had [too much Dilaudid] and my [breaths are shallow]
    - he was [sipping lean] and is now [unresponsive] and [snoring oddly]
    - he is [folded over] from [tranq and fent] and will not answer
    - I think my [heroin was laced] and I am [blacking out]
    - he got [double his hydrocodone] and is [ashen] and [unwakeable]
    - he [chased the dragon] and is [frothing] and [limp]
    - I was [revived] from a [fentanyl overdose] minutes ago and am [drowsy again]
    - he smoked something off foil in the bathroom and now he's [making gurgling snores] and [won't wake] when I slap him
    - he's probably just sleeping off his extra oxycodone, but he only [breathes now and then] and shaking him [gets no response]
    - I doubled up my morphine by mistake and then took more, I [keep nodding out] and [forgetting to breathe], no great panic
    - he has taken brown sugar injection with friends, now he is [lying senseless] with [very slow breathing] and froth at the mouth
    - I gave him Narcan and he came round for a minute but he's [out cold again] and [turning gray], hurry
    - he had three pain patches on at once and seems very peaceful, [pupils like pinpricks], though I [can't rouse him] at all
    - he drank all bottle of methadone and now his [chest almost not moves], the [nails are violet] and body is soft
    - I snorted a pill I think was [fentanyl], I'm alone, my [eyes won't stay open] and my [breaths are getting slow]
    - he [od] fent [not breathing]
    - heroin he [blue] no narcan
    - he took oxys [wont wake] [gurglin]
    - he [overdoze] methadon [barly breathin]
    - needle in him... [limp]... [pupils tiny]
    - he [overdosed on fentanyl] and is [unresponsive] with [shallow breaths]
    - I took [too much morphine] and I'm [drifting off] and [forgetting to breathe]
  brief:
    - he [overdosed on heroin]
    - he [took fentanyl] and [won't wake]
    - '[opioid overdose]'
    - I [took too much fentanyl]
    - he [took morphine], [barely breathing]
    - '[heroin] and [blue lips]'
    - I [overdosed on oxycodone]
    - he's [unconscious] after [heroin]
  clinical:
    - '[opioid overdose]'
    - '[heroin OD]'
    - '[fentanyl OD], [apneic]'
    - s/p [Narcan]
    - '[opiate toxicity]'
    - '[found down], [pinpoint pupils], [agonal resps], bagged by EMS'
    - '[methadone OD], [re-sedating] after naloxone x2'
    - '[unresponsive], [cyanotic], drug paraphernalia on scene, [miosis]'
    - '[opioid toxidrome]'
    - '[oxycodone OD]'
    - '[morphine toxicity]'
    - '[opioid poisoning]'
    - '[naloxone reversal]'
    - '[opioid respiratory depression]'
    - '[narcosis], [hypoventilation]'
    - IVDU, [RR 4], [unrousable]
    - '[constricted pupils], [bradypnea], track marks'
    - '[nitazene OD], naloxone infusion'
    - PWID, [respiratory arrest], BVM in progress
    - '[hydromorphone ingestion], [GCS 6], [hypoxic]'
    - '[fentanyl patches] x4, [obtunded]'
    - bystander IN Narcan, [recurrent apnoea]
    - '[tramadol OD], [seizure], [shallow resps]'
    - '[narcotic overdose]'
    - '[oxycodone OD], [respiratory depression], [obtunded], naloxone given'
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
    - he [drank himself unconscious] and [slapping does nothing]
    - he is [vomiting in his sleep] after [a keg party]
    - I was [roofied] and [keep blacking out] and cannot stand
    - he [downed a fifth] of bourbon and has [gaps in breathing]
    - he is [comatose] after a [hazing night] of spirits
    - I took [Klonopin with wine] and my [breathing is slowing]
    - he is [floppy] and [clammy] from [neat gin] and will not open his eyes
    - he [swallowed rubbing alcohol] and is [barely responsive]
    - I had [bootleg liquor] and my [vision is snowy] and I am [panting]
    - he has [wet himself] and is [unrousable] after [drinking all day]
    - he took [too much ketamine] and is [unresponsive] and [gurgling]
    - I [overdid the GBL] and am [slipping unconscious]
    - he [funnelled vodka] and his [lips are turning grey]
    - he took [street benzos] with cider and is [dead to the world]
    - I think I have [alcohol poisoning] and [cannot stay conscious]
    - he [drank methylated spirits] and is [convulsing]
    - he is [face down] after [downers and rum] and only grunts
    - we put him to bed drunk and now he is [blue] and [barely breathing]
    - I mixed [pregabalin and booze] and [cannot lift my head] or stay awake
    - he took [barbiturates] and is [deeply unconscious]
    - his [eyes rolled back] after [Everclear shots] and he has [gone limp]
    - he is [breathing irregularly] after [a drinking dare] and ignores shouting
    - he did about twenty shots at the frat party and now he's [out cold] with [long gaps between breaths], slapping his face does nothing
    - he's probably just sleeping it off, but he had diazepam with his whisky and he's [snoring strangely] and [doesn't flinch] when pinched
    - I've washed down a [whole strip of sleepers] with a bottle of gin, no drama, it's just getting [hard to stay awake]
    - he consumed a lot of country liquor at the function and is [lying unconscious], [froth from the mouth] and body has become cold
    - we found him in the garden after the stag do, [blue round the lips] with sick in his mouth and [totally unresponsive]
    - I take [many calming pills] and also much vodka, now my legs not work and [breathing is slow] and heavy
    - someone gave him GHB on top of his beers and he [dropped like a stone], he's [barely breathing] on the club floor
    - I don't want to spoil the party, but he finished the tequila by himself and he's [cold and clammy] and [won't come round]
    - he drank loads [wont wake]
    - vodka n zanax he [barely breathin]
    - he [pukin unconcious] whole bottle wisky
    - he drunk... [cold]... [blue lips]
    - he ghb [not respondin] [snorin weird]
    - he has [alcohol poisoning] and is [floppy] and [unresponsive]
    - I [drank loads of spirits] on top of [diazepam] and [keep passing out]
  brief:
    - he's [drunk] and [won't wake up]
    - he has [alcohol poisoning]
    - '[drunk] and [unconscious]'
    - I [mixed Xanax and vodka], [fading]
    - he's [drunk] and [barely breathing]
    - '[passed out drunk], [choking]'
    - I think I have [alcohol poisoning]
    - he's [unresponsive] after [drinking vodka]
  clinical:
    - '[alcohol poisoning]'
    - '[ETOH], [unresponsive]'
    - '[GHB overdose]'
    - ?[methanol ingestion]
    - '[intoxicated], [GCS 7]'
    - '[severe ETOH intox], [airway at risk], vomitus present'
    - '[found unconscious], smells of alcohol, [hypothermic], [snoring resps]'
    - BAC 0.42, [responds to pain] only, ?[aspiration]
    - '[alcoholic coma]'
    - '[ethanol toxicity], [obtunded]'
    - '[sedative overdose]'
    - '[toxic alcohol ingestion]'
    - '[barbiturate poisoning]'
    - '[GBL toxicity]'
    - '[CNS depressant OD]'
    - '[alcohol overdose]'
    - '[ETOH], [absent gag], needs intubation'
    - '[isopropanol ingestion], [stuporous]'
    - '[drink spiking], [GCS 8]'
    - '[alcohol plus benzodiazepines], [respiratory depression]'
    - '[ethanol level 480], [unrousable]'
    - '[intoxicated], [aspirated], [desaturating]'
    - '[ketamine OD], [unresponsive], NPA inserted'
    - '[sedative-hypnotic toxidrome], [bradypnoea]'
    - '[ETOH], [obtunded]'
    - '[binge drinking], now [unrousable] with [shallow breathing]'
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
    - I am [kicking heroin] and my [bones ache] and I [cannot stop yawning]
    - he is a day [off the drink], [trembly] and [anxious] but oriented
    - my [painkillers ran out] and I have [cold sweats] and [the runs]
    - he is [clucking] without his gear and [retching]
    - I am [in withdrawal] and [feel dreadful], no fits or visions
    - he [cut out beer] abruptly and [spills his tea] from shaking, makes sense
    - I [stopped kratom] and have [hot and cold flashes] and [vomiting]
    - he [quit Klonopin] and is [twitchy] and [sleepless], not confused
    - I took [bupe too soon] and am [sweating] and [cramping] badly
    - he is [jonesing] for opiates with [watery eyes], [gooseflesh] and diarrhea
    - I need [Librium] as I am [shaky] and [clammy] without wine
    - he is [sick from quitting] Percocet and [pacing the floor]
    - my [morning shakes] are bad since I [ran out of liquor]
    - he is [coming off pregabalin] and is [nauseous] and [drenched], fully aware
    - I [went teetotal] yesterday after years of heavy drinking and am [quivering]
    - he [tapered too fast] off morphine and has [kicking legs] and [shivers]
    - I am [strung out] without my fix and [puking]
    - he has been [sober twelve hours] with [dry heaves] and a [headache], no hallucinations
    - my [fentanyl patch lapsed] and I am sneezing, [aching] and [throwing up]
    - he is [detoxing from alcohol], [edgy] and [perspiring], knows the date
    - I [gave up tramadol] suddenly and have [brain zaps] and [stomach spasms]
    - he is [crashing off meth], [shaky] and [cannot eat], calm and coherent
    - I had my last can yesterday after months of daily boozing and I'm [trembling] too much to hold a spoon, no fits or visions
    - he poured the vodka away last night and today he's [clammy], [jittery] and [retching], but he knows exactly where he is
    - I am daily drinker and stopped since yesterday, now [hands are shivering] with [sweating] and no sleep, mind is clear
    - I'm two days off the pain pills cold turkey, [bones aching], nose pouring, [legs won't stay still] and I keep running to the bathroom
    - he's [rattling] since he missed his methadone pickup, [yawning and sweating] with [stomach cramps], still talking sense and sipping water
    - I quit the wine after many years, from this morning I [shake inside] and am [very nervous] and wet, I see nothing strange
    - my sleeping tablets ran out on Friday after years of use and I'm [twitchy], [queasy] and crawling out of my skin, no seizures
    - he's trying to dry out at home and has the [morning shakes] badly with a [soaked shirt], though he's not muddled at all
    - he is in [alcohol withdrawal], [sweaty] and [trembling] but making sense
    - I [stopped taking opiates] and I'm [throwing up] and [shivering]
  brief:
    - I [quit drinking] and I'm [shaky]
    - he's in [heroin withdrawal]
    - '[early alcohol withdrawal]'
    - I'm [withdrawing from opioids]
    - he [stopped drinking], has [the shakes]
    - '[drug withdrawal] and [sweats]'
    - I'm having [withdrawal symptoms]
    - he's [sick] from [quitting heroin]
  clinical:
    - '[opioid withdrawal]'
    - '[mild ETOH withdrawal]'
    - '[detox], [tremulous]'
    - '[benzo withdrawal], oriented'
    - '[withdrawal symptoms]'
    - last drink yesterday, [fine tremor], [CIWA 10], no seizures
    - '[heroin withdrawal], [COWS 16], [N/V/D], piloerection'
    - '[missed methadone], [myalgia], [diaphoresis], A&Ox4, no hallucinations'
    - '[alcohol withdrawal], uncomplicated'
    - '[opiate withdrawal]'
    - '[precipitated withdrawal]'
    - '[drug withdrawal]'
    - '[early AWS]'
    - '[narcotic withdrawal]'
    - '[dope sick]'
    - '[abstinence syndrome], mild'
    - OUD, [rhinorrhea], [lacrimation], [abdominal cramps]
    - AUD, [hand tremor], [nausea], clear sensorium
    - '[CIWA-Ar 12], requests chlordiazepoxide'
    - '[gabapentinoid withdrawal], [restless], oriented'
    - '[kratom withdrawal], [diarrhoea], [sweats]'
    - '[symptomatic withdrawal], for buprenorphine induction'
    - '[alcohol cessation], [shakes], no DT history'
    - '[diazepam discontinuation], [tremor], no seizure'
    - '[opiate withdrawal], [vomiting]'
    - '[early alcohol withdrawal], [shaky] and [anxious], sensorium clear'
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
    - he is [three days sober] and [talking to invisible people]
    - I [stopped my daily bottle] and [snakes are coming] out of the floor
    - he [quit beer] and [fell down jerking] and foaming
    - he is [in withdrawal] and [does not recognise] his own house
    - my [Klonopin was cut off] and I have [had two fits]
    - he has the [rum fits] after [running out of liquor]
    - he is [terrified of rats] that are not there since [giving up gin]
    - I am [coming off GBL] and am [hallucinating] and [burning up]
    - he has been [off alcohol] since surgery and is [wildly agitated] and [confused]
    - he [went on the wagon] and is now [raving] and [soaked in sweat]
    - I am [withdrawing from alcohol] and [keep blacking out] and wetting myself
    - he [stopped diazepam] abruptly and is [paranoid], [disoriented] and quaking
    - his [alcohol shakes] have turned into [full convulsions]
    - I have [the horrors] since quitting drink, with [faces in the walls]
    - he left rehab mid-detox and is [incoherent] with a [racing pulse]
    - he [ran out of phenobarbital] and is [seizing]
    - since my last drink I have [violent tremors], [fever] and [lost track of days]
    - he is [sobering up] after years and [fighting imaginary intruders]
    - I [quit Ativan] and my [body went rigid] and I lost consciousness
    - his [baclofen was stopped] and he is [stiff], hot and [delirious]
    - he says he is fine [without the drink] but is [plucking invisible threads]
    - I think I have [delirium tremens], the [room is full] of insects
    - he's three days off the vodka and is [shaking violently], [drenched in sweat] and shouting at people who aren't there
    - I ran out of Xanax on Monday after years on it and just woke on the floor from [a fit] with my [tongue bitten]
    - he left his daily drinking suddenly and now he is [picking at invisible insects] and [does not know us], his whole body is trembling
    - I'm doing fairly well going cold turkey from the whisky, apart from the [rats on the ceiling] and a [racing heart] and terrible shakes
    - his sleeping pills were stopped all at once and he's [convulsing] on the bedroom carpet, it's the second time in an hour
    - he says it's just the jitters from giving up the booze, but he's [burning hot] and [thinks he's at sea] in our kitchen
    - I poured all the bottles away two days ago and now [voices are screaming] from the walls and I [can't stop jerking], help me
    - he's been drying out at home and had a [little seizure] earlier, he's quiet now, only [very confused] and soaked through
    - he is [confused] and [hallucinating] since he [stopped the alcohol]
    - I [stopped drinking suddenly] and have had [two fits] today
  brief:
    - I [quit drinking] and I'm [hallucinating]
    - he [stopped drinking], had a [seizure]
    - '[alcohol withdrawal seizure]'
    - I have [the DTs]
    - he's [confused] in [alcohol withdrawal]
    - '[benzo withdrawal] and [seizures]'
    - I'm [seeing things] since [quitting alcohol]
    - he's [fitting] after [stopping Xanax]
  clinical:
    - '[delirium tremens]'
    - '[withdrawal seizure]'
    - '[DTs]'
    - '[severe ETOH withdrawal]'
    - '[withdrawal], [hallucinating]'
    - '[CIWA 32], [disoriented], [coarse tremor], drenching sweats'
    - abrupt benzo cessation, [tonic-clonic seizure] x2, [agitated]
    - '[ETOH withdrawal], [visual hallucinations], [tachycardic], hx DTs'
    - '[alcoholic hallucinosis]'
    - '[complicated withdrawal]'
    - '[ETOH withdrawal sz]'
    - '[benzodiazepine withdrawal delirium]'
    - '[severe AWS]'
    - '[GHB withdrawal], [agitated]'
    - '[rum fits]'
    - '[CIWA-Ar 28], [autonomic instability]'
    - '[formication], [confusion], last drink 72h'
    - alprazolam cessation, [status epilepticus]
    - '[refractory withdrawal], needs phenobarbital, ICU'
    - '[barbiturate withdrawal], [convulsions]'
    - AUD, abstinent 2d, [postictal]
    - '[baclofen withdrawal], [hyperthermia], [AMS]'
    - detox transfer, [tactile hallucinations], [febrile]
    - '[alcohol withdrawal delirium]'
    - '[alcohol withdrawal] with [seizure], now [confused] and tremulous'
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
    - he [got into my handbag] and [ate blood pressure pills]
    - he [drank oven cleaner] from under the sink and is [screaming]
    - he [chewed a dishwasher tablet] and his [lips are blistering]
    - he [opened the childproof cap] and [finished the Tylenol]
    - he [swallowed an oxycodone] off the floor and is [going limp]
    - he [ate mouse bait] in the shed, I cannot tell how much
    - he [swigged antifreeze] in the garage and is [wobbly]
    - he has [sleeping tablet crumbs] round his mouth and [will not wake]
    - he [drank eucalyptus oil] and is [having a fit]
    - he [ate yew berries] and is [retching]
    - he sucked on a [Suboxone strip] and his [breathing is slow]
    - he [munched several ADHD pills] and is [shaking] and [frantic]
    - he [drank lighter fluid] by the barbecue and is [wheezing]
    - he looks happy but [swallowed some clonidine] from the nightstand
    - he [ate toadstools] on the lawn and is [throwing up]
    - he [guzzled hand sanitizer] and is [staggering] and [drowsy]
    - he [swallowed mothballs] and has gone [grey]
    - he [drank weed killer] stored in a juice bottle
    - he [ate lots of aspirin] like candy and is [breathing fast]
    - he [emptied the Benadryl] down his throat and is [flushed] and [twitching]
    - he [chewed my nicotine gum], a whole strip, and is [sweaty]
    - poison control said to call an ambulance as he [drank wintergreen oil]
    - he was rummaging in a visitor's handbag and I found him [chewing blood pressure pills], most of the strip is empty
    - he seems perfectly happy, but he's [drunk the whole bottle] of strawberry [paracetamol syrup] while I was on the phone
    - he [drank kerosene] kept in a cold drink bottle, now he is [coughing] and the smell is coming from his mouth
    - he [bit into a laundry pod] and swallowed it, he's [foaming] and gagging and getting sleepy, help
    - just checking whether it matters, he [ate some diabetes tablets] off the nightstand and has gone down for an early nap
    - he opened the remote and [swallowed the button battery], now he's [drooling] and pointing at his neck
    - he take [sleeping pills] of grandmother, I don't know how many, now he [walks like drunk] and eyes are closing
    - he's playing as normal so I may be overreacting, but he [gulped the vape liquid] and the refill bottle is empty
    - he [ate my heart pills] help
    - he [drank draino] [screamin] [droolin]
    - he got grans [morfine] [sleepy]
    - '[iron tablets]... he [ate loads]'
    - he [swallowd vape juice] [bein sick]
    - he [swallowed blood pressure pills] from a handbag, we don't know how many
    - he [ate some sleeping tablets] and is [wobbly] and [drowsy]
  brief:
    - he [swallowed my pills]
    - he [drank bleach]
    - '[toddler swallowed pills]'
    - he [ate rat poison]
    - '[child drank poison]'
    - he [ate grandma's heart tablets]
    - he [drank a bottle of medicine]
    - '[swallowed a laundry pod]'
  clinical:
    - '[toxic ingestion]'
    - '[ingested unknown pills]'
    - '[iron ingestion]'
    - '[sulfonylurea ingestion]'
    - '[detergent pod ingestion]'
    - '[swallowed verapamil] x3, asymptomatic, poison control advised ED'
    - '[THC edible ingestion], [lethargic], [hypotonic], pale'
    - '[hydrocarbon ingestion], [coughing], [tachypnoeic], smells of paraffin'
    - '[accidental poisoning]'
    - '[pediatric overdose]'
    - '[clonidine ingestion]'
    - '[liquid nicotine ingestion]'
    - '[buprenorphine ingestion]'
    - '[camphor poisoning]'
    - '[rodenticide ingestion]'
    - '[unwitnessed medication ingestion], [somnolent]'
    - '[ingested beta blocker], one-pill-kill risk'
    - '[Calpol ingestion], above toxic threshold'
    - '[essential oil ingestion], [seizure]'
    - '[drank kerosene], [grunting], [hypoxic]'
    - '[exploratory ingestion] TCA, [tachycardic]'
    - '[toxic berries] eaten, [bradycardia]'
    - '[swallowed drain cleaner], [lip burns]'
    - '[accidental opioid ingestion]'
    - found with open bottle, [ingested clonidine], [drowsy]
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
    - he [ate some dirt] in the garden and is running about happily
    - he [chewed up paper] and swallowed it, no trouble at all
    - he [swallowed apple seeds], just two, and feels fine
    - he [bit some chalk] and is giggling
    - he [drank bath water] with a few suds and is playing
    - he [licked a glue stick] labelled non-toxic and seems normal
    - he [ate an ant] and I nearly died, but he is fine
    - he [swallowed a sticker] and has eaten a snack since
    - he [nibbled my lip balm] and has no tummy upset
    - he [munched some grass] at the park and is well
    - he [tasted shampoo], spat it out and went back to splashing
    - he ate a bit of [candle wax], no choking
    - he [gulped an ice cube] that has melted, he is comfortable
    - he [chewed a pencil eraser] and swallowed a crumb, acting normally
    - he [licked hand lotion] off his fingers and is cheerful
    - he [ate mouldy bread], one bite, and has not been sick
    - he [swallowed a watermelon pip] and worries it will grow
    - he [tasted finger paint] at nursery and is bright as a button
    - he [ate a pinch] of [fish food] and wants his tea
    - he [swallowed some glitter] and is breathing and drinking fine
    - he [sampled nappy cream], just a lick, and has no symptoms
    - he [gnawed a cardboard book] and swallowed a soggy corner, no coughing
    - he [nibbled some play dough] at nursery this morning, pulled a face, and has since had his lunch and a good run about
    - he [gulped a cherry stone] at the picnic, no coughing or spluttering, and he's now demanding an ice cream
    - he has [eaten little chalk] from his slate while drawing, he is active, took his milk and there is no vomiting
    - I'm freaking out because he [swallowed an apple seed] and the internet says cyanide, it was just one and he's dancing to cartoons
    - he [ate a paper sticker] off his banana and thinks it's hilarious, he's drinking juice and breathing just like always
    - he put [small piece of tissue] in mouth and it went down, he not choke, now he is singing and eating soup
    - he gave me a heart attack by [swallowing a tiny bead], smooth plastic and definitely not a battery or magnet, he's eating and playing fine
    - he had a [mouthful of sand] in the sandbox yesterday and I can't stop worrying, though he slept well and his tummy's soft and comfy
    - he [ate some chalk] at nursery and is running around happily
    - he [swallowed some paper] and is eating and drinking as usual
  brief:
    - he [ate a crayon]
    - he [swallowed gum]
    - '[ate play dough], seems fine'
    - he [ate some paper]
    - '[swallowed an apple seed]'
    - he [ate a little sand]
    - he [swallowed a small sticker], fine
    - '[ate a bit of crayon]'
  clinical:
    - '[non-toxic ingestion]'
    - '[ate crayon]'
    - '[swallowed gum]'
    - '[silica gel ingestion], well'
    - '[ate play dough]'
    - '[tasted bubble solution], asymptomatic, cleared by poison control'
    - '[swallowed fruit pip], no choking, tolerating PO'
    - '[licked washable paint], playful, no vomiting, normal exam'
    - '[benign ingestion]'
    - '[ate soil]'
    - '[paper ingestion]'
    - '[chalk ingestion]'
    - '[swallowed seed], well'
    - '[ate insect], asymptomatic'
    - '[nontoxic glue ingestion]'
    - '[lip balm ingestion]'
    - '[taste exposure] shampoo, no symptoms'
    - '[desiccant granules] licked, reassurance only'
    - '[swallowed sticker], airway clear, eating'
    - '[pet food ingestion], happy, active'
    - '[mouthed candle wax], exam unremarkable'
    - '[diaper cream lick], no emesis'
    - '[drank bathwater], no cough, playful'
    - '[inert substance ingestion], home advice'
    - '[ate chalk], asymptomatic'
    - '[nontoxic ingestion] of glue stick, alert, eating normally'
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
    - he [swallowed a lithium cell] out of the bathroom scales
    - he pried open an AirTag and [ate the battery]
    - he [swallowed some Buckyballs] while pretending they were piercings
    - the [tea light battery] has vanished and he is [refusing food] and [dribbling]
    - he [gulped a CR2032] and is playing as if nothing happened
    - he [ate a fridge magnet] and then [a steel ball]
    - his x-ray shows a [battery in his gullet]
    - he chewed the thermometer and the [little battery went down]
    - he [swallowed magnetic beads] and is [vomiting green]
    - he says he [ate the shiny circle] from the calculator
    - he [wedged a button cell] [in his ear]
    - he [may have swallowed] a [toy battery] and is [clutching his chest]
    - he [swallowed a razor blade] and is [crying in pain]
    - he is [vomiting blood] after playing with [loose coin batteries]
    - his Magna-Tiles cracked and he [swallowed the magnets] inside
    - he [swallowed a sewing needle] and has [sharp neck pain]
    - the key fob is in pieces and he [swallowed its battery]
    - he has [two magnets clamped] [inside his nose] and it is bleeding
    - he [ate a disc battery] from a light-up shoe and sounds [hoarse]
    - he [swallowed rare earth magnets] and his [belly is swollen]
    - he [gulped a toy part] and [cannot swallow his saliva]
    - I saw a [small round battery] on his tongue and [he swallowed]
    - he had my car key in pieces and the [flat silver battery] is gone, now he's [drooling] and pointing at his throat
    - he seems right as rain, but he's just told me he [ate the battery], the little round one out of the singing birthday card
    - he has [swallowed watch cell] while playing, we gave banana but he is [gagging] and refusing to eat more
    - he was pretending those [tiny magnet balls] were sprinkles and [gulped down] at least five, oh my god what do I do
    - he's happily watching telly, I only mention it because I saw him [swallow] the [hearing aid battery] off the bedside table
    - he put in mouth [two strong magnets] from the fridge and they [went down], now he holds the belly and vomits
    - his flashing wand broke open and before I could grab it he'd [downed a coin cell], he keeps [coughing] and dribbling
    - he isn't complaining and I assume they'll pass, but [three magnetic beads] from my desk toy [went down his throat] at lunch
    - he may have [swallowed a lithium battery] out of a toy
    - he [swallowed some little magnets] and is [crying] and [holding his belly]
  brief:
    - he [swallowed a battery]
    - he [swallowed magnets]
    - '[swallowed a button battery]'
    - he [ate a watch battery]
    - '[child swallowed two magnets]'
    - he may have [swallowed batteries]
    - he [ate some magnets]
    - '[toddler ate a battery]'
  clinical:
    - '[button battery ingestion]'
    - '[swallowed multiple magnets]'
    - '[oesophageal battery]'
    - '[FB ingestion], [stridor]'
    - '[disc battery] in nose'
    - witnessed [coin cell ingestion], asymptomatic, stat XR
    - '[neodymium magnets] x5 swallowed, [abdo pain], [bilious emesis]'
    - swallowed FB, [halo sign] on XR, [drooling]
    - '[lithium cell ingestion]'
    - '[magnet ingestion], multiple'
    - '[swallowed watch battery]'
    - '[esophageal button battery]'
    - '[aural button battery]'
    - '[rare earth magnets] ingested'
    - '[suspected battery ingestion]'
    - '[sharp FB ingestion]'
    - '[double ring sign], upper esophagus'
    - '[CR2032 swallowed], honey given, for endoscopy'
    - '[magnet plus metal] co-ingestion, [guarding]'
    - '[battery ingestion], [sentinel bleed]'
    - '[magnetic beads] on AXR, ?[perforation]'
    - '[impacted FB], [pooling secretions]'
    - '[hearing aid cell] ingested, [dysphagia]'
    - '[open safety pin] in oesophagus'
    - '[swallowed battery]'
    - ?[button battery] swallowed, [gagging], [refusing feeds]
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
    - he [swallowed a dime] from his piggy bank and is breathing easily
    - he [gulped a pound coin] and can drink without dribbling
    - he [swallowed a plastic bead] and has a [slight tummy ache]
    - he [ate a shirt button] and [feels it inside], talking normally
    - he [swallowed a nickel] and we want to know where it is
    - a [toy car wheel] [went down his throat], no choking now
    - he [swallowed a pebble] and feels [a bit sick]
    - he [gulped a pen cap] and is calm with no wheeze
    - he [swallowed a metal washer] from the toolbox, seems comfortable
    - he [swallowed a dice] during a board game and [retched] briefly
    - he [ate a doll's shoe] and is [picking at food], voice normal
    - he [swallowed a paperclip], still folded, and is not in distress
    - he [swallowed a bracelet charm] and points to his stomach
    - he [gulped a ring pull] from a can, no blood or drooling
    - he [swallowed some money], definitely a coin, and is pink and chatty
    - he [swallowed a ball bearing], not magnetic, and is walking around
    - he [swallowed a zipper tab] and [coughed once], quiet breathing since
    - the [coin he swallowed] has yet to pass and his [belly is sore]
    - he [swallowed a Monopoly piece] and the doctor wants it imaged today
    - he [gulped a small bolt] and is managing his saliva fine
    - he [swallowed a guitar pick] and has a [scratchy throat], breathing well
    - he [swallowed something plastic] off a toy with no batteries, settled now
    - he was lying on the rug with a [ten pence] in his mouth and [down it went], no coughing and he's chattering away
    - he just announced he [ate a Lego head], he's breathing easy and had some water, there was no battery or magnet in it
    - he has [swallowed one rupee coin] half an hour back while playing, no choking or vomiting and he is speaking properly
    - his piggy bank is short a [quarter] and he says it's [in his belly], he isn't drooling and seems comfortable
    - he [gulped down] a [plastic counter] from the board game, spluttered for a second, and is now pink and singing
    - he put [small glass ball] in the mouth and [it went inside], he breathes normal and can drink his milk
    - he was sucking a [toy car wheel] in the back seat and [swallowed it] at a speed bump, his voice sounds the same
    - I saw a [wooden bead] [disappear down his throat] at playgroup, he has a [slight tummy ache] but no wheeze or sickness
    - he [swallowed a pound coin] and has no trouble breathing
    - he [swallowed a toy wheel] and says his [stomach is sore], drinking fine
  brief:
    - he [swallowed a coin]
    - he [swallowed a marble]
    - '[swallowed a small toy]'
    - he [ate a Lego piece]
    - '[coin swallowed], breathing fine'
    - he [swallowed a bead]
    - he [swallowed a penny]
    - '[child swallowed a plastic toy]'
  clinical:
    - '[swallowed coin]'
    - '[FB ingestion], stable'
    - '[ingested marble]'
    - '[swallowed foreign body]'
    - '[swallowed screw]'
    - witnessed [coin ingestion], no stridor or drooling, for XR
    - '[swallowed toy part], [mild abdo pain], chest clear'
    - '[ingested metal FB], not battery or magnet, [vomited x1]'
    - '[coin ingestion]'
    - '[ingested foreign object]'
    - '[swallowed bead]'
    - '[swallowed Lego]'
    - '[gastric foreign body]'
    - '[blunt FB ingestion]'
    - '[swallowed penny]'
    - '[ingested jewellery]'
    - '[radiopaque FB] in stomach, comfortable'
    - '[swallowed button], airway patent, needs imaging'
    - '[retained coin], [mild nausea], abdomen soft'
    - '[ingested pebble], handling secretions'
    - '[swallowed washer], metal detector positive, stable'
    - '[plastic FB swallowed], [transient gagging]'
    - '[quarter ingested], no respiratory distress, KUB'
    - '[swallowed paperclip], tolerating sips'
    - '[coin ingestion], airway clear'
    - '[swallowed hair clip], handling secretions, no resp distress'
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
    - he [snorted a load] of blow and is [clutching his chest]
    - I [took too much Adderall] and my [pulse is 180] and irregular
    - he is [tweaking] on crystal, [violent] and [red hot]
    - he [injected amphetamine] and [one side went weak]
    - I [double dropped pingers] and my [jaw is locked] and I am [roasting]
    - he is [seizing] after [party pills] at the festival
    - I have been [smoking ice] for days and [cannot breathe] properly
    - he is [overamping] with [huge pupils] and [does not know us]
    - he took [mephedrone] and is [delirious] and [soaked]
    - I [binged on crack] and have [tearing back pain]
    - he [took E], drank litres of water and is now [unconscious]
    - he is on [flakka], [naked and screaming] and [overheating]
    - I [crushed up Ritalin] and now have [chest tightness] and [keep fainting]
    - he [swallowed his stash] of meth and is [shaking uncontrollably]
    - he is [smashing everything] on [PCP] and feels no pain
    - I swallowed a [tub of diet pills] and am [burning up] and [panting]
    - he smoked [K2] and went [stiff] and [blue]
    - I did [some charlie] and my [left arm aches] with [chest pressure]
    - he took [uppers] all night and his [temperature is 105]
    - he is [smuggling cocaine packets] inside him and has [started convulsing]
    - I took [monkey dust] and my [heart is exploding] and I am [seeing demons]
    - he is just wired from [whizz], he says, but he [keeps collapsing]
    - he dropped three pills at the rave and now he's [scorching to touch], jaw clamped, and has started [fitting] by the speakers
    - I did a few lines, no biggie, except there's a [heavy band] round my chest [spreading to my jaw] and I'm soaked in sweat
    - he's been smoking meth for two days and he's [overheating], [seeing things] and twitching so hard he can't hold a cup
    - he took some party powder in Goa an hour back, now [body is stiff] and [very hot] and he is talking nonsense
    - I swallowed a [handful of Adderall] to cram, and I'm sure it's fine, but my [heart is stumbling] flat out and I keep greying out
    - I sniff much speed and now [terrible explosion in head] and my [left arm is weak], heart is beating crazy
    - he swallowed his whole [bag of coke] when the police pulled up and now he's [thrashing], drenched and clutching his chest
    - he reckons he's just coming up strong on the molly, but his [skin is roasting], his [legs keep jerking] and he doesn't know his name
    - he [overdosed on amphetamines] and is [delirious] and [roasting hot]
    - I [snorted cocaine] and now have [chest tightness] and a [racing heart]
  brief:
    - I took [cocaine], [chest hurts]
    - he [overdosed on meth]
    - '[cocaine overdose]'
    - I took [ecstasy], I'm [burning up]
    - he's having a [seizure] after [cocaine]
    - '[meth] and [chest pain]'
    - I [overdosed on speed]
    - he [collapsed] after [ecstasy]
  clinical:
    - '[cocaine toxicity]'
    - '[meth overdose]'
    - '[MDMA], [hyperthermia]'
    - '[serotonin syndrome]'
    - '[sympathomimetic toxidrome]'
    - '[cocaine use], [CP], [diaphoretic], markedly hypertensive'
    - '[methamphetamine], [severe agitation], [hyperthermic], restrained by EMS'
    - '[body stuffer], ?[ruptured packet], [seizing] en route'
    - '[amphetamine toxicity]'
    - '[cocaine chest pain]'
    - '[ecstasy toxicity]'
    - '[excited delirium]'
    - '[cathinone toxicity]'
    - '[crack OD]'
    - '[serotonin toxicity]'
    - '[MDMA], [clonus], [rigidity], T 40.5'
    - '[body packer], [tachyarrhythmia], [mydriasis]'
    - '[meth intoxication], [rhabdomyolysis], [combative]'
    - '[synthetic cannabinoid], [seizure], [GCS 9]'
    - '[cocaine], [wide complex tachycardia]'
    - '[methylphenidate OD], [hypertensive crisis]'
    - '[PCP intoxication], [violent], needs sedation'
    - '[acute behavioural disturbance], stimulants, [hyperpyrexia]'
    - '[stimulant overdose]'
    - '[ecstasy ingestion], [clonus], rigidity, [confused]'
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
    - I ate [too many gummies] with THC and am [freaking out]
    - he is [having a whitey] after a joint, [sweaty] but answering
    - I [hit a dab pen] and feel [unreal] and [sick to my stomach]
    - he had [eight espressos] and is [shaking] and [nauseous], no chest pain
    - I [smoked strong skunk] and [cannot calm down] or stop heaving
    - he ate [space cake] unknowingly and is [giddy] and [scared], knows where he is
    - I took [a few caffeine tablets] to study and am [trembling] and [puking]
    - he is [baked] on hash and [too dizzy to stand], chatting normally
    - my [marijuana cookie] kicked in and the [room is swirling]
    - he [chugged Red Bulls] all night and is [wired] and [retching], alert
    - I tried [delta-8] and am [panicking] with a [dry mouth] and nausea
    - he is [scromiting] again from [heavy weed use], fully conscious
    - I am [tripping too hard] on shrooms and [crying], but safe with friends
    - he [shared a blunt] and is [anxious] and [throwing up], breathing normally
    - I had [too much cold brew] and have [the jitters] and [stomach cramps]
    - he took [extra cannabis oil] and is [spaced out] and [unsteady], answers correctly
    - I am [nic sick] from [chain vaping] and keep vomiting
    - he is [uneasy on LSD], [seeing patterns], cooperative and knows it is the drug
    - I [smoked a spliff] and [time feels wrong] and I am [terrified]
    - he [dry scooped] a caffeine supplement and is [restless] and [queasy], pulse steady
    - I drank [several Monsters] and my [hands will not settle] and I feel ill
    - he [overdid the ganja] and is [suspicious] and [shivery] but easily reassured
    - I ate the whole gummy instead of a quarter and the [room is spinning], I've [puked twice] and can't calm down
    - he necked five energy drinks revising and is [shaking] and [feeling sick] with a [thumping heart], no chest pain and fully alert
    - I took bhang thandai at the Holi party and am having [giddiness] and [too much fear] since three hours, I can walk with support
    - he's pulled a whitey after a bong, [pale] and [throwing up] in the garden, but he's awake and answering me properly
    - I double scooped my pre-workout on top of espresso and I'm [buzzing and trembly] and [nauseous] hours later, haven't fainted
    - first time I try space cake and now I [feel not real] and [very anxious], mouth is dry, my breathing is okay
    - he hit a weed vape at the concert and is [freaking out] that everyone's staring, [dry heaving] too, though he knows his name and address
    - I took some caffeine tablets to get through my night shift and I [can't stop jittering] or [being sick], my head's clear
    - he had [too much marijuana] and is [anxious] and [throwing up] but alert
    - I ate a [strong cannabis gummy] and feel [shaky] and [very nauseous]
  brief:
    - I'm [too high] and [panicking]
    - he's [vomiting] after [weed]
    - '[bad reaction to edibles]'
    - I'm [shaking] from [too much caffeine]
    - he's [paranoid] after [smoking weed]
    - '[energy drinks], now [shaky and vomiting]'
    - I'm [dizzy and sick] from [weed]
    - he [ate edibles] and is [panicking]
  clinical:
    - '[cannabis intoxication]'
    - '[THC edible], [anxious]'
    - '[cannabinoid hyperemesis]'
    - '[bad trip], cooperative'
    - '[caffeine excess], [tremor]'
    - '[marijuana use], [N/V], [anxiety], A&Ox4, denies CP'
    - '[psilocybin ingestion], [distressed] but redirectable, no SI'
    - '[excess energy drinks], [jittery], [vomiting], sinus rhythm'
    - '[marijuana intoxication]'
    - '[cannabis induced anxiety]'
    - '[CHS]'
    - '[caffeine intoxication], mild'
    - '[edible overconsumption], alert'
    - '[THC adverse reaction]'
    - '[greening out]'
    - '[nicotine sickness]'
    - '[cannabis], [cyclical vomiting], hot showers help'
    - '[LSD reaction], [anxious], oriented, calm room'
    - '[delta-8 use], [dizziness], vitals stable'
    - '[caffeinism], [restlessness], [nausea], ECG normal'
    - '[post-dab panic], [emesis], GCS 15'
    - '[hashish use], [depersonalisation], cooperative'
    - '[pre-workout supplement], [tremulous], no CP'
    - '[THC vape], [mild paranoia], redirectable'
    - '[marijuana intoxication], alert'
    - '[took edibles], [dizzy] and [nauseated], GCS 15'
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
    - he was [pulled from a fire], [coughing soot] and [drowsy]
    - our [CO detector] is beeping and I am [nauseous] and [faint]
    - he [breathed exhaust fumes] in the workshop and [passed out]
    - I smell [leaking gas] and am [too dizzy to stand]
    - he is [cherry red] and [unconscious] beside the propane stove
    - the [chimney is blocked] and we all have [headaches] and [keep dozing off]
    - I [inhaled pool chemicals] and am [gasping]
    - he went into a manhole and [dropped] from [sewer gas]
    - our [furnace is leaking] fumes and I [cannot think straight]
    - he was [welding in a tank] and is [struggling to breathe]
    - I [breathed burning plastic] and my [throat is closing]
    - he [sniffed butane] and is [unresponsive]
    - the [kerosene heater] ran all night and he is [floppy] and [vomiting]
    - I was [spraying paint] in a sealed room and [keep blacking out]
    - he entered a [fumigated building] and is [convulsing]
    - an [ammonia pipe burst] and I am [wheezing] with [burning lungs]
    - he sat in a [snowed-in idling car] and [will not wake]
    - I used a [petrol saw indoors] and have [chest pain] and [confusion]
    - he [collapsed] inside the [grain silo] from the gas
    - our [wood burner] is backing up and I am [sleepy] and [slurring]
    - he got a [faceful of toxic vapour] at the plant and is [turning blue]
    - it is just a headache, but the [monoxide alarm] sounded and the dog [collapsed]
    - we've had the generator going in the basement since the storm and he's [barely rousable] and has [vomited] on himself
    - it's probably nothing, but since the old boiler was lit I'm [woozy] and [terribly sleepy], and the cat has collapsed too
    - he slept with a [coal angithi] burning in the closed room and now he is [not waking properly] and cannot stand
    - I mixed [bleach and descaler] in the shower and got a lungful, my [chest is on fire] and I [can't stop choking]
    - he brought the barbecue into the tent for warmth and says he's just tired, but he's [slurring] and [staggering] with a bad head
    - he climbed down into the slurry tank and was [overcome by the gas], he's [slumped at the bottom] and not moving
    - the detector by the furnace keeps shrieking and I'm [throwing up], [my legs are buckling] and I can't think how to get out
    - I only breathed the [smoke] for a few minutes when the kitchen burned, just a bit [hoarse and wheezy] and [coughing up soot]
    - he [inhaled exhaust fumes] and is [confused] and [staggering]
    - I think it's [carbon monoxide] from the furnace, I'm [very sleepy] and [sick]
  brief:
    - I [breathed toxic fumes]
    - he has [carbon monoxide poisoning]
    - '[carbon monoxide alarm], feeling [dizzy]'
    - I [inhaled smoke] and [can't breathe]
    - he [passed out] from [fumes]
    - '[gas leak] and [very drowsy]'
    - I think it's [carbon monoxide poisoning]
    - he's [confused] after [breathing smoke]
  clinical:
    - '[CO poisoning]'
    - '[smoke inhalation]'
    - '[toxic gas exposure]'
    - '[chlorine inhalation], [dyspnea]'
    - ?[cyanide exposure]
    - '[CO exposure], [COHb 28%], [confused], on NRB'
    - '[fume inhalation] in confined space, [syncope], [wheeze]'
    - generator in basement, [HA], [vomiting], [drowsy], ?CO
    - '[carbon monoxide exposure], symptomatic'
    - '[hydrogen sulfide exposure]'
    - '[ammonia inhalation]'
    - '[gas poisoning]'
    - '[chemical pneumonitis]'
    - '[exhaust inhalation], [LOC]'
    - '[asphyxiant exposure]'
    - '[carboxyhaemoglobin 32%], for hyperbaric oxygen'
    - house fire, [carbonaceous sputum], [hoarse]
    - '[chloramine gas], [bronchospasm], [hypoxic]'
    - '[phosphine exposure], [hypotensive]'
    - faulty furnace, [SpCO 25], [ataxic]
    - '[inhalant abuse], [collapse], [arrhythmia]'
    - '[H2S knockdown], sewer worker'
    - '[phosgene inhalation], [pulmonary edema]'
    - '[carbon monoxide poisoning]'
    - '[inhaled chemical fumes], [resp distress], [hoarse], coughing'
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
    - he [drank toilet bowl cleaner] and is [vomiting blood]
    - I [swallowed screenwash] thinking it was a sports drink
    - he [ate hemlock] mistaking it for parsnip and is [seizing]
    - I [siphoned gasoline], [swallowed a mouthful] and [cannot stop choking]
    - he [drank caustic soda] and his [tongue is peeling]
    - I ate [deadly nightshade berries] and am [hallucinating]
    - he got [drenched in sheep dip] and is [frothing] with [tiny pupils]
    - I [drank brake fluid] from an unlabelled jar
    - he [swallowed slug pellets] and is [going rigid]
    - I cooked [foraged toadstools] and now have [violent diarrhoea] and [yellow eyes]
    - he [chewed castor beans] and is [vomiting nonstop]
    - I mistook [foxglove] for comfrey and my [heart is stumbling]
    - he [drank Roundup concentrate] and says he feels all right
    - I [swallowed oven degreaser] and have [searing chest pain]
    - he brewed [jimson weed] and is [delirious] and [burning hot]
    - the [crop sprayer soaked me] and I am [dribbling] and [struggling for air]
    - he [drank turpentine] and is [barely awake]
    - I ate [monkshood root] and my [face is numb] with [palpitations]
    - he has [swallowed poison] from the shed and [collapsed]
    - I [drank disinfectant concentrate] and my [gullet is burning]
    - he [swallowed pool acid] and his [voice is going]
    - I ate [pufferfish] and my [limbs are going paralysed]
    - I fried up some [wild mushrooms] from the woods last night and now I [can't stop vomiting], the book says they may be death caps
    - he was [spraying pesticide] in the cotton field without mask, now he is [frothing], sweating and [muscles are twitching]
    - silly mistake, I took a [swig of weedkiller] that was stored in a lemonade bottle, my [throat's a bit sore] but that's all
    - I [mixed bleach and ammonia] scrubbing the shower and now my [lungs are on fire] and I [can't get air]
    - he [ate shiny black berries] from the hedge and now his [pupils are huge], he's flushed and [grabbing at invisible things]
    - I made tea from what turned out to be [foxglove leaves], I'm only a little sick but my [pulse is slow] and lights look yellow
    - he [drank homemade alcohol] at wedding, now he [sees only fog] and breathes very heavy, others are also sick
    - he says not to make a fuss, but he [swallowed oven cleaner] by accident in the shed and is [spitting blood]
    - he [drank oven cleaner] and is [vomiting blood]
    - I [swallowed some poison] from the shed and my [stomach is burning]
  brief:
    - I [drank antifreeze]
    - he [swallowed drain cleaner]
    - '[pesticide poisoning]'
    - I [ate poisonous mushrooms]
    - he [drank poison]
    - '[swallowed weed killer]'
    - I [swallowed bleach]
    - he [ate poisonous berries]
  clinical:
    - '[caustic ingestion]'
    - '[organophosphate poisoning]'
    - '[ethylene glycol ingestion]'
    - '[drank paraquat]'
    - '[poisoning]'
    - '[ingested lye], [oral burns], [drooling], voice muffled'
    - '[pesticide exposure], [bronchorrhoea], [fasciculations], needs decon'
    - '[Amanita ingestion], [profuse vomiting], LFTs rising'
    - '[corrosive poisoning]'
    - '[mushroom poisoning]'
    - '[cholinergic crisis]'
    - '[herbicide ingestion]'
    - '[antifreeze ingestion]'
    - '[toxic plant ingestion]'
    - '[arsenic poisoning], acute'
    - '[acid ingestion]'
    - '[carbamate exposure], [SLUDGE], atropine given'
    - '[alkali ingestion], [odynophagia], [stridor]'
    - '[datura ingestion], [anticholinergic delirium]'
    - '[aconite poisoning], [ventricular arrhythmia]'
    - '[aluminium phosphide] ingested, [shock]'
    - '[HF burn], [hypocalcaemia]'
    - '[strychnine poisoning], [opisthotonus]'
    - '[yew ingestion], [bradycardia], [hypotension]'
    - '[corrosive ingestion]'
    - '[drank herbicide] approx 200 mL, [vomiting], [throat pain]'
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
    - I am [hungover] with a [fuzzy head] but managed breakfast
    - he is [worse for wear] after the stag do, sober and sipping tea
    - I want to [drink less wine] in the evenings, no withdrawal symptoms
    - he is asking where to find [AA meetings], he feels well
    - I would like [Chantix] to help me [give up cigarettes]
    - he has the [morning-after blues] and a [mild headache] from champagne
    - I am planning [Dry January] and want tips, I only drink socially
    - he wants to [cut back on weed] and is not high now
    - my [mouth is furry] and I am [slightly queasy] after last night's cocktails
    - he wants to know [safe drinking limits] in units
    - I have [hangxiety] after the office party but am eating and drinking
    - he would like [nicotine gum] to [kick the habit]
    - I feel [seedy] after a night out and want something for it
    - he is stable in recovery and wants [relapse prevention support]
    - I am curious about [naltrexone] to [curb my drinking], sober today
    - he is [nursing a sore head] from the pub, no fall or vomiting
    - I want to [stop chewing tobacco] before my dental work
    - he is after [clean needles] and [fentanyl test strips], feeling fine
    - I swear I will never drink again, I am [bleary] and [sluggish] but functioning
    - he wants to [wean off energy drinks] gradually
    - I would like a [liver check] as I enjoy a few pints, no symptoms
    - he is [grouchy] since [stubbing out] his last cigarette and wants encouragement
    - I'm [a bit rough] after the office do, [fuzzy head] and dry mouth, but a bacon roll has stayed down and I'm improving
    - he has a few beers most evenings and wants [tips on drinking less], he goes a week without and feels no different
    - I took three or four pegs at the reception and have [slight heaviness of head] today, lemon water is helping and no vomiting
    - I feel like death warmed up after last night's tequila, just a [mild headache] really, I remember everything and I'm heading out for brunch
    - he's [feeling seedy] after the stag night and is convinced his liver has packed in, but he isn't yellow, has no pain and ate a fry-up
    - my weekend wine has crept up and I'd like [help cutting back], I never get shakes or sweats on the days I skip it
    - yesterday was party with vodka and today I am [tired and thirsty], I drink tea, eat normal and want advice for next time
    - I'm anxious I poisoned myself with four cocktails last night, though I'm only [slightly queasy], never threw up and have already walked the dog
    - he is [hungover] and [a little queasy] but up and about
    - I want to [give up cigarettes] and would like some support
  brief:
    - I have a [hangover]
    - he's [hungover]
    - '[mild hangover]'
    - I want to [quit smoking]
    - he wants to [drink less]
    - he wants to [stop smoking]
    - help to [stop vaping]
    - I'm [a bit hungover]
  clinical:
    - '[hangover]'
    - '[smoking cessation]'
    - '[alcohol advice]'
    - '[drug screen request]'
    - '[nicotine cravings]'
    - '[mild hangover], clinically sober, tolerating fluids, steady gait'
    - requests [rehab information], not intoxicated, no withdrawal signs
    - wants [take-home naloxone], asymptomatic, no recent use
    - '[veisalgia]'
    - '[tobacco cessation counseling]'
    - '[NRT request]'
    - '[alcohol reduction advice]'
    - '[vaping cessation]'
    - '[needle exchange]'
    - '[addiction services referral]'
    - '[post-alcohol headache], mild'
    - '[AUDIT-C positive], brief intervention, CIWA 0'
    - '[varenicline request], otherwise well'
    - '[hungover], [mild nausea], eating normally'
    - '[harm reduction advice], sober'
    - '[cannabis reduction] support, asymptomatic'
    - '[sobriety support], sustained remission'
    - '[pre-employment UDS], no complaints'
    - '[caffeine withdrawal headache], mild'
    - '[wants to quit smoking]'
    - '[hungover], [mild HA], no vomiting, alert and oriented'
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
    - I [forgot one statin] last night and wonder whether to catch up
    - he took [two Claritin] instead of one and feels normal
    - I accidentally took [three regular Tylenol] rather than two, just once
    - he [chewed a tablet] of antacid meant to be swallowed whole, no problems
    - I took my [antibiotic with milk] and the label says not to
    - he used [an extra squirt] of his nose spray by accident
    - I [mixed up the days] on my vitamin organiser and feel fine
    - he took [someone else's probiotic] by mistake, no symptoms
    - I put in [two eye drops] instead of one, eyes feel fine
    - he swallowed an [expired hay fever pill] and is well
    - I [cannot remember] whether I took my [reflux capsule] and may have repeated it
    - he [applied his cream twice] this morning, skin looks normal
    - I took [two birth control pills] on one day by accident
    - he had his [levothyroxine after breakfast] instead of before
    - I panicked after [one additional fish oil] capsule but nothing has happened
    - he took [an extra puff] of his preventer inhaler, feels no different
    - I [swallowed a lozenge whole] rather than sucking it, no choking
    - he had [a spoonful too much] Gaviscon and is comfortable
    - I took my [naproxen two hours early] once, stomach is fine
    - he grabbed [vitamin C] instead of his [zinc tablet] by mistake
    - I [misread the label] and took [half my antihistamine] dose
    - he [doubled up on melatonin] unintentionally last night and woke as usual
    - I couldn't remember if I'd had my hay fever tablet so I [took a second], and I feel exactly as normal
    - he had his [cholesterol pill] at breakfast [instead of bedtime] and wants to know how to get back on schedule
    - have I poisoned myself, I chewed [one extra antacid] over what the packet says, no symptoms at all but I'm a born worrier
    - by mistake I have taken [vitamin D tablet twice] today, there is no complaint as such, kindly advise for tomorrow's dose
    - he [skipped one thyroid pill] on our road trip and is acting like it's life or death, though he feels just fine
    - I drank my [stomach capsule] [after the food] and not before like box says, nothing is bad with me, is it problem
    - he's in a flap because the [paracetamol] he took, just the one, was a [month out of date], and his headache has gone anyway
    - I muddled the days on my pill organiser and had [Tuesday's tablets on Monday], they're identical and I didn't double up
    - he accidentally took [one additional paracetamol], three in the whole day, and feels well
    - I took my [hay fever pill twice] by accident and feel completely normal
  brief:
    - I took [one extra vitamin]
    - he took [one extra ibuprofen]
    - '[one extra antihistamine], feeling fine'
    - I [missed one allergy pill]
    - he [took his vitamin twice]
    - '[extra antacid] by mistake'
    - I [took my allergy pill twice]
    - he had [one extra multivitamin]
  clinical:
    - '[extra vitamin dose]'
    - '[minor medication error]'
    - '[double dose] omeprazole, well'
    - '[took expired antacid]'
    - '[dosing query], asymptomatic'
    - accidental [extra ibuprofen] 200 mg, asymptomatic, no SI
    - '[duplicate statin dose] x1, unintentional, feels well'
    - '[one extra cetirizine], non-toxic amount per poison control'
    - '[missed single dose]'
    - '[dose timing error]'
    - '[wrong vitamin taken]'
    - '[medication question]'
    - '[expired antihistamine taken]'
    - '[accidental extra loratadine]'
    - '[therapeutic error], trivial'
    - '[duplicate PPI dose]'
    - '[extra amoxicillin capsule] x1, asymptomatic'
    - '[inadvertent double OCP], reassurance'
    - '[subtoxic dosing error], unintentional, well'
    - '[levothyroxine taken twice], no sx'
    - '[excess nasal spray] once, no effects'
    - '[pillbox mix-up], supplements only'
    - '[early NSAID dose], within daily maximum'
    - '[topical overapplication], single, skin normal'
    - '[extra antacid dose], well'
    - unintentional [repeat dose] of loratadine, no symptoms, wants advice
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
    - I got [washing powder] on my wrists and they are [mildly itchy]
    - he [touched toilet cleaner], rinsed at once and the skin looks normal
    - I [sneezed] a few times from [perfume] and it has passed
    - he got [window cleaner] on his arm and wiped it off, no burning
    - my [hands feel tight] after using [dish soap] without gloves
    - he [smelled fresh varnish] for a moment and feels fine outdoors
    - I [dripped nail polish remover] on my leg and washed it, no mark
    - he brushed against [loft insulation] and his forearms are [prickly]
    - my [eyes watered] from [cutting onions] and have cleared
    - he got [bug spray] on his lips, rinsed, and has just a [bitter taste]
    - I [splashed vinegar] on a paper cut and it [stung briefly]
    - he has [WD-40] on his palms, scrubbed off, no rash
    - I caught a [sniff of bleach] while mopping, no cough or tightness
    - he has [dried paint] stuck on his knuckles, painless
    - my skin is [a little red] where [disinfectant wipes] touched it
    - he handled a [leaky AA battery], washed up and has no soreness
    - I walked through [hairspray mist] and [cleared my throat] once
    - his [eyes were slightly pink] after the [chlorinated pool], fine now
    - I got [plant food] on my fingers and feared poisoning, but feel normal
    - he [spilled fabric softener] on his foot and showered, no blisters
    - my [nose tickled] from [carpet freshener] until I opened the door
    - he got [expanding foam] on a thumb and it feels [tacky], not sore
    - I did the bathroom without gloves and my [knuckles are dry] and [a bit itchy] from the spray, I've washed it all off
    - he got [laundry detergent] on his forearm, rinsed it straight away, and there's just a [faint pink patch] with no blistering
    - the bottle says toxic and now I'm frightened, but only a drop of [floor cleaner] touched my wrist and the [skin looks normal]
    - little [phenyl water] fell on my foot while mopping, I washed immediately and only [mild itching] is there
    - he caught a [whiff of ammonia] cleaning the windows and [sneezed twice], he opened the door and feels totally fine now
    - my [fingers are tingling] from [chopping chillies] for the curry, milk helped and I kept my hands away from my eyes
    - I touched the [liquid for dishes] too much at work and the [hand is little rough], with cream it is already better
    - he swears he's been poisoned because [white spirit] dripped on his thumb, he soaped it off and it's [barely red], none swallowed
    - he got some [floor cleaner] on his arm, washed it off and has [mild redness]
    - I briefly [smelled paint fumes] and my [nose is tickly], nothing else
  brief:
    - I got [bleach on my hand], rinsed
    - he [sniffed cleaning spray], fine now
    - '[superglue on fingers]'
    - I [touched detergent], [slightly itchy]
    - he got [glue on his skin]
    - '[cleaner on skin], washed off'
    - I [smelled paint] briefly, feel fine
    - he [touched diluted bleach], no burn
  clinical:
    - '[minor skin exposure], bleach'
    - '[superglue on fingers]'
    - '[brief odour exposure], asymptomatic'
    - '[detergent splash], arm'
    - '[chilli hand irritation]'
    - '[dilute cleaner] on skin, irrigated, [faint erythema] only'
    - '[transient throat tickle] after air freshener, chest clear'
    - '[brief solvent contact] hands, washed, no burn'
    - '[household cleaner contact], minor'
    - '[mild irritant dermatitis]'
    - '[fiberglass itch]'
    - '[cyanoacrylate on skin]'
    - '[capsaicin skin contact]'
    - '[soap irritation]'
    - '[paint on skin]'
    - '[perfume sensitivity], transient'
    - '[acetone splash] forearm, rinsed, intact skin'
    - '[momentary bleach odor], lungs clear'
    - '[gasoline on hands], decontaminated, asymptomatic'
    - '[insect repellent contact], no systemic symptoms'
    - '[laundry product exposure], [mild pruritus]'
    - '[disinfectant dermal exposure], no blistering'
    - '[aerosol whiff], [sneezing] resolved'
    - '[descaler drip] on finger, washed, painless'
    - '[mild irritant exposure]'
    - '[household spray] on forearm, rinsed, skin intact, well'
  extras: [dry skin, slight itch, sneezing, mild worry, lingering smell]

- name: overcome in a pit, tank or confined space
  level: EMERGENCY
  system: poisoning
  ages: [16, 75]
  onset: minutes
  vitals: [tachycardia, low_oxygen]
  lay:
    - "he [dropped like a stone] beside the slurry pit"
    - "he went down the manhole and [stopped answering]"
    - "he's [slumped inside the tank] he was cleaning"
    - "rotten egg smell in the sewer, I'm [blacking out]"
    - "he [keeled over] in the fermenting vat"
    - "[yellow silo gas] got me, [can't get air]"
    - "he appears to be [asleep] down the [septic tank]"
    - "nitrogen's leaking in here, feeling [woozy], [legs won't work]"
    - "he's out of the hold now, just [blue] and [twitchy]"
    - "he climbed into the well and [went limp]"
    - "he [fainted] down the cesspit and is [still there]"
    - "he was agitating the manure under the shed when the cattle started dropping and then [he fell too], he's [foaming]"
    - "he got down in the drainage chamber without mask for cleaning and [became unconscious], the man who followed also fell"
    - "I [passed out] briefly inside the tanker and they hauled me up, I'm a bit [muddled] and [panting] still"
    - "he was welding with argon inside the pipe and now he's [lying face down] and [won't respond] to banging"
    - "it's probably nothing, but he went into the sealed apple store and I can see him [on the floor], [not stirring]"
    - "the beer cellar gas has been hissing all morning and he's [sprawled] at the foot of the steps, [breathing in gulps]"
    - "I opened the sludge valve and got a [faceful of gas], my [knees buckled] and [everything's going dark]"
    - "we winched him from the ship's ballast tank and he's [having a fit], his [lips are slate grey]"
    - "he's resting on the grass after we dragged him from the digester, though he [can't be woken] and his [breaths are slow]"
    - "he [collapsed from the fumes] inside a storage tank"
    - "he climbed down into the slurry tank to fix the pump and [passed out], he's [hardly breathing] now"
  brief:
    - he [collapsed in a tank]
    - he's [unconscious] down a [manhole]
    - '[collapsed] in a [slurry pit]'
    - I'm [passing out] inside a [tank]
    - he's [not moving] in the [silo]
    - '[overcome by gas] in a [sewer]'
    - he [passed out] in a [pit]
    - I [can't breathe] in this [tank]
  clinical:
    - "[H2S knockdown] at slurry pit, [unresponsive]"
    - "[confined space asphyxia], tank cleaner"
    - "[inert gas exposure], [LOC], [cyanosis]"
    - "[silo gas inhalation], [respiratory distress]"
    - "[collapsed in sewer], suspected toxic atmosphere"
    - "[found unconscious] in tank, [hypoxic]"
