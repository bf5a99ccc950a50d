- name: sepsis
  level: EMERGENCY
  system: infection
  ages: [18, 98]
  onset: hours
  vitals: [high_fever, tachycardia, hypotension, tachypnea]
  lay:
    - he is [burning up] and [talking nonsense] and his skin has gone [blotchy]
    - my water infection has turned into [violent shaking] and I [nearly pass out] when I sit up
    - he has a [fever] and is [breathing very fast] and we can [barely wake him]
    - got a [high temperature] with [mottled legs] and I honestly feel like I am dying
    - he was on antibiotics for his chest and is now [grey] and [clammy] and [muddled]
    - probably just a bug but I am [feverish] and [panting] and have [stopped peeing]
    - the care home thinks he has [sepsis], he is [hot] and [drowsy]
    - my cut got infected and now I have [chills], a [racing heart] and [slurred words]
    - he has an [infection] and his hands are [icy and purple] and he is [too weak to stand]
    - the nurse said it could be [blood poisoning] because of my [fever] and [low blood pressure]
    - he seems [a bit confused] and is [shivering] and [breathing quickly], sorry to be a bother
    - my [fever] shot up, my [lips look dusky] and I [keep drifting off]
    - he has a [high fever] and [does not recognise me]
    - my kidney infection has left me [shuddering] and [too faint to stand]
    - his bedsore [smells rotten] and he is [hot] and [barely responsive]
    - I think the infection is [in my bloodstream], I am [gasping] and [freezing]
    - he has pneumonia and has gone [cold], [marbled] and [floppy]
    - my tooth abscess has me [feverish], [disoriented] and my [heart is pounding]
    - his [temperature has dropped] to 34 with an infection and he is [sluggish]
    - I have [never felt so ill], with [fever], and [no urine] since yesterday
    - he is [delirious] with a [bladder infection] and [puffing]
    - my leg is red to the groin and I am [roasting] and [blacking out]
    - the paramedics say he has [septicaemia]
    - I left a tampon in and have [fever], a [sunburn rash] and [faintness]
    - his catheter is cloudy and he is [rigoring] and [incoherent]
    - my diabetic foot is [festering] and I am [sweating], [vomiting] and muddled
    - he is [on fire with fever] and his [blood pressure has crashed]
    - since giving birth I have [foul discharge], [fever] and [cannot stay awake]
    - he has [gone septic] from a boil and looks [deathly]
    - I inject and now have [shakes], [blue fingers] and [rapid breathing]
    - he is [seeing things] with a [temperature] and a [weak fast pulse]
    - my dog bite is infected and I am [ashen], [shivery] and [short of breath]
    - he had a mild bug yesterday and is now [feverish], [limp] and [moaning]
    - his gallbladder is infected and he is [yellow], [febrile] and [rambling]
    - he had a chest infection all week and now he's [panting], his [knees are mottled] and he [thinks it's 1975]
    - I thought it was flu, but I've [not peed since yesterday], my [teeth won't stop chattering] and I [feel like I'm dying]
    - he's probably just sleeping off the kidney infection, only I [can barely rouse him] and he's [breathing very fast] with icy hands
    - he is having [high fever] with shivering from three days, today he is [not recognising anyone] and his hands have become [cold and bluish]
    - my dog bite got infected and now I'm [drenched and shuddering], my [heart's galloping] and I [collapsed] going to the bathroom
    - I don't want to make a fuss, but with this fever my legs have gone [purple and marbled] and I [keep drifting off] mid-sentence
    - he has infected foot and now is [very hot], [breathes like after running] and [answers only strange things]
    - he's on chemo and in two hours he's gone from a bit shivery to [boiling], [grey] and [too weak to sit]
    - he [burnin hot] [confused] [skin blotchy]
    - infection worse [shakin] [feel like dyin]
    - sepsus?? he [mottled] [breathin fast]
    - he [fever]... [no pee]... [barely awake]
    - he [shiverin] [grey] [cant wake propper]
    - he is [shaking with fever] and [hardly responding] and his knees look [marbled]
    - this infection has me [roasting hot], [gasping] and [too faint to stand]
  brief:
    - I think I have [sepsis]
    - he has a [fever] and [confusion]
    - '[fever] and [blotchy blue skin]'
    - my [infection] spread and I'm [fainting]
    - he is [feverish] and [barely awake]
    - I have [blood poisoning]
    - he might have [sepsis]
    - '[infection] and now [very confused]'
  clinical:
    - '[sepsis]'
    - '[fever], [hypotension]'
    - '[septic shock]'
    - ?[urosepsis]
    - '[febrile], [AMS], [tachy], from nursing home'
    - '[rigors], [mottled], cap refill delayed, [oliguric]'
    - '[sepsis alert] per EMS, [lactate elevated]'
    - known UTI now [pyrexial], [lethargic], [low BP]
    - '[septicemia]'
    - '[severe sepsis]'
    - '[code sepsis]'
    - '[toxic shock syndrome]'
    - '[fever], [delirium]'
    - '[bloodstream infection], [unstable]'
    - '[septic], [obtunded]'
    - '[qSOFA 3], chest source'
    - '[SIRS], [hypoperfusion], infected ulcer'
    - '[hypothermic], [tachypneic], suspected infection'
    - '[pyelonephritis], [MAP 55] despite fluids'
    - '[red flag sepsis], NEWS2 9'
    - '[cellulitis], [shocked], lactate 5'
    - '[puerperal sepsis], [tachycardic]'
    - '[infection] with [organ dysfunction]'
    - '[fever], [confusion], r/o sepsis'
    - looks [septic], [tachypneic] and [hypotensive] on arrival
  extras: [nausea, aching muscles, thirst, poor appetite, sweats]

- name: common cold
  level: ROUTINE
  system: infection
  ages: [5, 80]
  onset: days
  lay:
    - just a [runny nose] and lots of [sneezing] that I cannot shake off
    - he has a [head cold] and is getting through boxes of tissues
    - this [stinking cold] is killing me, all [bunged up] and [sniffly]
    - he caught the [sniffles] going round and has a [tickly cough]
    - my [nose is streaming] and my [throat is scratchy] but I am breathing fine
    - he is [snotty] and [sneezy] but eating like a horse
    - wondering if I need antibiotics for a [cold] with [green snot]
    - he sounds [stuffed up] and has a [slight cough], no fever
    - dying here with the worst [stuffy nose] in human history
    - he has [catarrh] and [watery eyes] and is otherwise his usual self
    - picked up a [cold] and I keep [blowing my nose] all day
    - he is a bit under the weather with [congestion] and a [mild sore throat]
    - my [nose is blocked] and I sound like a duck
    - he has a [drippy nose] and a [bit of a cough]
    - I have [mucus dripping] down my throat and keep clearing it
    - he is [full of cold] but still going to school
    - my [head feels stuffy] and my [ears pop] when I swallow
    - he has the [snuffles] and his nostrils are chapped from wiping
    - I have [caught a chill] and am [sniffing] constantly, no temperature
    - he is [croaky] and [congested] but playing as normal
    - my [nose runs] like a tap and I want a decongestant
    - he has a [summer cold] that the whole class has had
    - I [cannot smell] much through this [clogged nose]
    - he is bringing up [a little phlegm] at the tail end of a cold
    - I have the [lurgy], just [sneezes] and a [dry throat]
    - he has [yellow boogers] and a good appetite
    - my [sinuses feel plugged] and steam helps
    - he has a [frog in his throat] and a [dribbly nose]
    - I am coming down with a [cold] and want to know what to buy
    - he [snores with a cold] and [breathes through his mouth], happy by day
    - my [hooter is red] and [dripping] and I have used ten hankies
    - he has a [minor winter bug] with [nasal stuffiness]
    - I have a [lingering sniffle] that lozenges and honey have not cleared
    - he [keeps sneezing] and sounds [nasal], his chest is clear
    - I've caught the lurgy going round the office, [blocked nose] and a [tickly throat], but I'm still cycling in every day
    - he claims he's dying of man flu, but it's a [drippy nose] with no fever and he just put away a whole pizza
    - I got drenched in the rain and am having [cold and sneezing] since two days, taking steam and ginger tea, no fever
    - I'm scared my [sniffles] could turn into pneumonia, although my chest feels clear and I mowed the lawn this morning
    - he's all [stuffed up] and sounds like a duck on the phone, though he still went to soccer and slept fine
    - my [nose is closed] and I have [little scratch in throat] from Tuesday, I eat good, which spray can I buy
    - I can't breathe through my left nostril thanks to this [head cold], mouth breathing is fine and I'm otherwise full of energy
    - he came back from the camping weekend with [sneezes] and a [slight cough], honey and lemon is keeping him happy enough
    - my [cold] is hanging on, mostly a [drippy nose] now
    - he keeps [sneezing] and has a [blocked nose] but is out and about
  brief:
    - I have a [cold]
    - he has a [cold]
    - '[runny nose]'
    - my [nose is stuffy]
    - he keeps [sneezing]
    - he has a [runny nose]
    - '[sniffles] and [sneezing]'
    - I caught a [cold]
  clinical:
    - '[cold symptoms]'
    - '[URI]'
    - '[rhinorrhea], [sneezing]'
    - '[coryza]'
    - '[nasal congestion], [mild cough], afebrile, no SOB'
    - '[viral URTI] sx, well appearing, chest clear'
    - c/o [runny nose] and [scratchy throat], tolerating PO
    - '[head cold], wants abx, NAD on exam'
    - '[cough and congestion]'
    - '[nasal discharge]'
    - '[coryzal] x3 days, apyrexial'
    - '[rhinovirus], mild, lungs CTA'
    - '[catarrhal sx], eating and drinking'
    - '[clear rhinorrhoea], [throat tickle], no distress'
    - '[sniffles], sick contacts, sats normal'
    - '[blocked nose], OTC advice sought'
    - '[uncomplicated rhinopharyngitis], self-care'
    - '[sinus congestion], [mild hoarseness], nontoxic'
    - '[common cold]'
    - '[stuffy nose] and [sneezing], no fever, looks well'
  extras: [mild headache, croaky voice, dulled taste, tiredness, chapped nose]

- name: high fever with chills
  level: URGENT
  system: infection
  ages: [16, 80]
  onset: days
  vitals: [fever, tachycardia]
  lay:
    - my [high fever] will not come down with paracetamol and I have [shaking chills]
    - he is [burning up] with [teeth chattering] but is talking sense
    - keep swinging between [boiling hot] and [violent shivers] and I cannot work out why
    - he has a [raging temperature] and is [vomiting] his tablets back up
    - my [fever keeps spiking] and I am [soaking the sheets] with sweat
    - he is laid up with a [high temperature] and [barely drinking], though fully awake
    - had a [fever] for over a week and I am [getting worse] instead of better
    - he has [bad chills] and a [high fever] that tylenol does not touch
    - the flu eased off and then my [fever came back] higher with [rigors]
    - he finished the antibiotics and is [still feverish] and [looks poorly]
    - running a [very high temp] and I am [dried out] and aching all over
    - he gets [shaking attacks] every few hours and then his [temperature soars]
    - my [temperature is 103] and I [cannot get warm] under three blankets
    - he is [hot as a furnace] and [trembling], but answering sensibly
    - the thermometer reads [39.6] and I have [goosebumps] and [shudders]
    - he [shivers so hard] the bed rattles, then [sweats buckets], mind is clear
    - my [fever will not break] after five days
    - he is [scorching] to touch and [feels freezing], breathing normally
    - I have [nightly fevers] and [drenching sweats] for two weeks now
    - his [temp bounces back] to 39 as soon as the Advil wears off
    - I am [running hot and cold] with a [big fever] and no cough or cold
    - he is [flushed] and [quaking] with a [soaring temperature], still alert
    - my [fever is nearly 104] and my [bones ache], no rash or stiff neck
    - he has an [unexplained high fever] and has [not eaten] for days
    - I had a tick bite and now have a [strong fever] and [the shakes]
    - he is [roasting] and [wrapped in a duvet] shivering, knows where he is
    - cool baths do nothing for my [blazing fever] and I am [parched]
    - he has been [feverish all week] and each day it [peaks higher]
    - I am [chilled to the bone] yet my [forehead is sizzling]
    - his [fever hit 39.8] and he is [retching], though he walked in
    - I get [uncontrollable shivering fits] followed by [high temperatures]
    - he is [sweating through his pyjamas] with a [stubborn high temp]
    - my doctor wants blood tests today for a [fever with no cause]
    - he is [radiating heat] and has [the chills] badly, no confusion
    - I'm under three duvets and still [shuddering], my [skin's on fire] and tablets haven't dented it, though I'm drinking and thinking straight
    - he's been [boiling then freezing] since last night and [shaking the bed], but he's with it and got himself to the bathroom
    - I am having [high fever] with [shivering] since two days, Dolo is working only for one hour, no rash or breathing problem
    - I've [sweated through] two sets of sheets and the [chills] are so strong I spill my coffee, no stiff neck or confusion
    - he came off the building site [red hot] with the [shakes], paracetamol's done nowt, he's grumbling away and sipping squash
    - my [temperature is very high] from yesterday and whole [body trembles] from cold, I can walk and drink tea but it not goes down
    - his [fever keeps spiking] even with Advil and he gets [rattling shivers] for twenty minutes at a time, he's answering questions normally
    - I feel like I've been hit by a bus, [raging temperature] for three days and [can't stop shivering], breathing is okay
    - nothing shifts my [high temperature] and the [shivering] rattles the bed
    - he is alert but his [fever keeps climbing] and he has [chills] under three blankets
  brief:
    - I have [high fever] and [chills]
    - his [high fever] won't come down
    - '[high fever] and [shivering]'
    - my [fever is very high]
    - he has a [very high temperature]
    - '[burning up] with [shaking chills]'
    - I'm [shaking] with a [high fever]
    - he has [chills] and [high fever]
  clinical:
    - '[fever], [chills]'
    - '[high fever]'
    - '[FUO]'
    - '[pyrexia], [rigors]'
    - '[persistent fever] despite antipyretics, A&Ox3, BP stable'
    - '[febrile], [poor PO intake], no clear source'
    - '[PUO] sent by GP for bloods and cultures'
    - '[spiking temps] on oral abx, alert, well perfused'
    - '[shaking chills]'
    - '[acute febrile illness]'
    - '[fever of unknown origin]'
    - '[prolonged pyrexia]'
    - '[recurrent high fevers]'
    - '[Tmax 103.5], [chills], normotensive'
    - '[swinging pyrexia], GCS 15'
    - '[T 39.5], [shivering], no meningism'
    - '[febrile] x6 days, immunocompetent, needs workup'
    - '[undifferentiated fever], qSOFA 0'
    - '[rigoring], haemodynamically stable, lucid'
    - '[fever] refractory to acetaminophen, [emesis]'
    - '[remittent fever], [malaise], tick exposure'
    - '[fever], [malaise], [rigors]'
    - ongoing [high fevers] with [sweats], mentating normally
  extras: [body aches, headache, poor appetite, nausea, flushed face]

- name: mild flu
  level: ROUTINE
  system: infection
  ages: [10, 60]
  onset: days
  pain: [1, 3]
  vitals: [low_fever]
  lay:
    - think I have the [flu], [achy] and tired but drinking plenty
    - he has a [slight temperature] and [aching muscles] and is watching films on the sofa
    - feel like I was hit by a truck with [body aches] and [sniffles], breathing is fine
    - he tested [positive for covid] and only has a [mild cough]
    - my [low fever] goes away with ibuprofen and I can still eat
    - he has the [bug] from the office, a bit [shivery] but up and about
    - feeling [fluey] with a [dry cough] and I would like a swab
    - he is over the worst of the [flu] but still a little [washed out]
    - my home test shows [covid] and I have [lost my taste], nothing else
    - he says he is at death's door with [aches] and a [runny nose] but ate a full dinner
    - got a [mild fever] and a [scratchy throat], I am normally healthy
    - he has some [virus] with a [muzzy head] and is keeping fluids down
    - I am [achy all over] with a [bit of a temperature], managing soup and tea
    - he has [man flu] and is well enough to complain loudly
    - my [joints ache] and I am [slightly warm], breathing is easy
    - he has a [touch of the flu] and is playing video games in bed
    - I have [two lines] on my [covid test] and just feel sleepy
    - he is [off colour] with [mild chills] but drinking and peeing normally
    - I feel [grotty] with a [seasonal virus] and want advice on rest
    - his [temp is 100] and he has a [light cough], usually fit
    - I have [the rona] but it is only like a cold
    - he caught the [grippe] from his team and is already perking up
    - my [limbs are sore] and my [head is heavy], DayQuil keeps me going
    - he feels [crummy] with a [little fever] and ate all his lunch
    - I am a bit [hot and cold] with [a tickle], still working from home
    - he has [influenza B] and is coping fine on paracetamol
    - I feel [rough] with [flu aches] but walked the dog today
    - he has a [twenty-four hour bug] with [tiredness] and a [slight headache]
    - my [skin feels tender] and I am [mildly feverish], no health problems
    - he is [on the mend] from flu with a [leftover cough]
    - I have [the crud] going round campus and Lemsip sorts it
    - he has a [temperature of 37.8] and [sore legs] but is cheerful
    - I am healthy and wonder if Tamiflu is worthwhile for [mild flu]
    - he is [lousy with a virus], [sweaty] overnight but up making toast
    - I've caught the lurgy from the office, [aches] and a [runny nose], but I'm managing soup and pottering about in my dressing gown
    - he swears he's dying of man flu, yet with his [sniffles] and [sore muscles] he's just demolished a pizza and is gaming
    - since yesterday I have [body pain] and [light fever] with sneezing, one Crocin brings it down and I am eating properly
    - I'm feeling [kinda crummy] with [mild chills] and a scratchy throat, Tylenol helps and I'm still answering emails from the couch
    - he's been [a bit shivery] and [bunged up] for two days, drinking lots of tea and already brighter than yesterday
    - I feel like death warmed up with this [achy cold], though my breathing is fine and I walked to the shop for lemons
    - his [slight fever] and [cough] have me ever so worried, but there's no rash or stiff neck and he's up making toast
    - I have a small grippe with [tired legs] and [blocked nose], I drink well and only need a paper for my work
    - coming down with a [touch of flu], I am [a bit achy] but managing
    - he is [slightly feverish] with [sore muscles] and is eating and drinking normally
  brief:
    - I have [mild flu]
    - he has a [slight fever]
    - '[mild flu] symptoms'
    - I feel [a bit fluey]
    - he has [aches] and [sniffles]
    - '[slight temperature] and [achy]'
    - I've got [a touch of flu]
    - he has a [mild flu]
  clinical:
    - '[flu-like symptoms]'
    - '[ILI], mild'
    - '[viral syndrome]'
    - '[low grade fever]'
    - '[myalgia], [dry cough], no SOB, otherwise healthy'
    - '[COVID positive] at home, mild sx, no risk factors'
    - '[body aches], [congestion], taking fluids, wants flu swab'
    - '[influenza] improving, ambulatory, no resp distress'
    - '[uncomplicated influenza]'
    - '[viral illness]'
    - '[mild COVID-19]'
    - '[influenza-like illness]'
    - '[aches], [mild fever]'
    - '[flu test] request'
    - '[seasonal flu]'
    - '[subfebrile], [cough]'
    - '[SARS-CoV-2 positive], sats 99, healthy'
    - '[flu B], well hydrated, no comorbidities'
    - '[mild malaise], [T 37.9], eating'
    - '[self-limiting virus], supportive care'
    - '[anosmia], [LFT positive], otherwise well'
    - '[generalised aches], [coryza], nontoxic'
    - '[fluey] x2 days, chest clear'
    - '[resolving viral fever], low risk'
    - '[mild flu] sx'
    - '[viral illness] with [aches], well hydrated, nontoxic'
  extras: [sneezing, mild headache, tiredness, stuffy nose, reduced appetite]

- name: meningitis
  level: EMERGENCY
  system: infection
  ages: [5, 70]
  onset: hours
  pain: [6, 10]
  vitals: [high_fever, tachycardia]
  lay:
    - he has a [fever] and a [stiff neck] and the [light hurts his eyes]
    - my [head is splitting], I am [burning up] and my [neck is rigid]
    - he is [hot] with [purple spots] that stay when you press a glass on them
    - cannot get my chin to my chest for the [neck stiffness] and I have a [high temperature]
    - he is [feverish] and [very drowsy] and screams if his [neck is bent]
    - thought it was a hangover but I have a [fever], a [stiff neck] and [pinprick red spots]
    - he has a [rash like bruises] spreading up his legs and a [raging temperature]
    - someone in my dorm has meningitis and now I have a [pounding headache] and [fever]
    - he is lying in the dark with a [terrible headache], [fever] and [vomiting]
    - daylight is [agony on my eyes], my [neck is locked] and I am [shivering hot]
    - he went from [flu symptoms] to [confused] with a [dark blotchy rash]
    - the doctor fears [meningitis] because of my [fever] and [sore stiff neck]
    - he has a [high fever] and [cannot bend his neck]
    - I have the [worst headache], a [temperature] and [cannot bear light]
    - his [spots do not fade] under a tumbler and he is [boiling]
    - my neck is [stiff as a board] and I am [feverish] and [throwing up]
    - he is [arching his back] with a [fever] and is [hard to wake]
    - looking down sends [pain down my spine] and I am [hot] with a [bursting head]
    - he has [red dots] turning to [dark patches] and [freezing hands] with fever
    - they think I have an [infection round the brain]
    - he had a [seizure] after a day of [headache] and [fever]
    - my ear infection has become a [blinding headache] with a [rigid neck]
    - he [covers his eyes], [holds his neck stiff] and is [burning hot]
    - I have [fever] and [tiny blood spots] appearing by the minute
    - he is [acting bizarrely] with a [temperature] and a [severe headache]
    - since my spinal injection I have [fever] and my [neck has seized up]
    - the campus nurse suspects [spinal meningitis], he is [groggy]
    - my [head is throbbing], [lamps are unbearable] and I am [sweating with fever]
    - he is [irritable], [feverish] and [cries out] when we lift his head
    - I cannot look at my feet for [neck pain] and I have [chills] and [headache]
    - he has a [wine coloured rash], [aching legs] and a [soaring temperature]
    - maybe just flu but my [neck will not flex] and I am [feverish] and [foggy]
    - his barracks has a meningitis case and he is [hot] and [vomiting]
    - he has [fever] and [brain swelling] is what the doctor fears
    - he came back from lectures with a [pounding head] and [fever], now he [can't bend his neck] and yells if I open the curtains
    - I assume it's flu, but I'm [boiling hot], my [chin won't go down] to my chest and even the phone screen is unbearable
    - he's feverish with a [terrible headache] and there are [purple spots] on his legs that stay when I roll a glass over them
    - he is having [high fever] with vomiting since night, [neck has become tight] and he is [not recognising us] properly
    - worst [headache] of my life plus [chills], my [neck's locked up] and I'm hiding in the dark closet puking
    - he's just sleeping a lot really, [hot to touch] and [hard to wake], and he cries out about his [neck] when I lift his head
    - I have [big fever] and head is exploding, [neck is like wood] and the lamp [hurts my eyes] very much
    - my roommate was hospitalized with a brain infection and now I've got a [temperature], a [seized up neck] and [can't think straight]
    - '[rash wont fade] glass test [fever]'
    - '[stif neck] [burnin up] [lite hurts]'
    - he [purple spots] [drowsy] hot
    - menengitis?? he [cant bend neck] [feverish]
    - '[head pounding]... [neck locked]... [dark rash]'
    - he has a [bad headache] with a [high fever] and his [neck is stiff] as a board
    - got a [temperature] and a [purple rash] is appearing on me as I watch
  brief:
    - I have [fever] and [stiff neck]
    - he might have [meningitis]
    - '[stiff neck] and [high fever]'
    - I think it's [meningitis]
    - he's [feverish] with a [purple rash]
    - '[fever] and [rash that won''t fade]'
    - his [neck is stiff] with [fever]
    - I'm [feverish] with a [rigid neck]
  clinical:
    - r/o [meningitis]
    - '[fever], [neck stiffness]'
    - '[non-blanching rash], [febrile]'
    - '[meningism]'
    - '[HA], [photophobia], [nuchal rigidity], temp at home'
    - '[petechiae] spreading with [fever], toxic appearing'
    - ?[meningococcal sepsis], IM penicillin given by GP
    - '[fever], [headache], [new confusion], ?encephalitis, needs LP'
    - '[meningoencephalitis]'
    - '[CNS infection]'
    - '[purpura fulminans]'
    - '[meningeal signs]'
    - '[fever], [purpuric rash]'
    - '[HSV encephalitis]'
    - '[Kernig positive], [pyrexial]'
    - '[Brudzinski sign], [cephalgia], [febrile]'
    - '[meningismus], [GCS falling]'
    - '[cloudy CSF], ceftriaxone started'
    - '[opisthotonus], [high temp]'
    - '[light sensitivity], [stiff neck], [T 39.4]'
    - '[febrile headache], [jolt accentuation], drowsy'
    - ?[invasive meningococcal disease]
    - '[stiff neck], [fever], [HA]'
    - '[pyrexial] with [purpura] to legs, [drowsy]'
  extras: [vomiting, cold hands, aching limbs, nausea, pale skin]

- name: fever on chemotherapy
  level: EMERGENCY
  system: infection
  ages: [16, 85]
  onset: hours
  vitals: [fever, tachycardia]
  lay:
    - had [chemo] last week and now I have a [temperature]
    - he is on [chemotherapy] and has started [shivering] and feels [hot]
    - feel fine really, only a [small fever], but my [chemo] card says to ring
    - he is being [treated for leukaemia] and has spiked a [fever]
    - my [white count is low] from cancer treatment and I am [burning up]
    - he got [chills] and a [high temp] after his [cancer infusion]
    - between [chemo cycles] and I woke up [feverish] with a sore throat
    - he has [lymphoma] and is mid treatment and his [temperature is up]
    - the oncologist warned me my [neutrophils are low] and now I have the [shakes]
    - he says not to fuss but he is [running a fever] ten days after [chemo]
    - taking [chemotherapy tablets] and I have gone [hot and shivery]
    - he had [rigors] when his [chemo line] was flushed and now he is [roasting]
    - I am having [cancer treatment] and the thermometer says [38.3]
    - he had his [third round of chemo] and is [burning up]
    - my [temp is 100.6] and I had [cisplatin] nine days ago
    - he has [myeloma] on treatment and his [teeth are chattering]
    - the [oncology hotline] told me to come now for my [fever]
    - he has [no white cells] after his infusion and [feels warm]
    - I am on [drips for breast cancer] and have [chills] and [sweats]
    - his [chemo pump] came off Friday and now he is [flushed and feverish]
    - I have [mouth ulcers] and a [high temperature] since my [chemotherapy]
    - he is [neutropenic] and has a [slight fever] but looks fine
    - my [counts] are at rock bottom from [chemo] and I am [shivery]
    - he takes [capecitabine] for bowel cancer and is [running hot]
    - I am getting [chemo and radiation] and have a [cough with fever]
    - his [tumour drugs] wiped out his immunity and he has a [temperature]
    - paracetamol brought my [fever] down but I am [mid chemo]
    - he has [Hodgkin's], was treated last week, and is [quaking with cold]
    - I had [CAR-T cells] recently and am [spiking temperatures]
    - he gets [weekly Taxol] and woke [drenched] and [hot]
    - my [red devil chemo] was Tuesday and I have [flu-like shivers]
    - he is on [maintenance for leukemia] and his [forehead is scorching]
    - I have [burning pee] and [fever] during [lung cancer therapy]
    - he had his [white cell booster] after chemo yet has [a fever of 101]
    - I had my third [cancer infusion] nine days ago and tonight my [teeth are chattering] and my [forehead is scorching] under two duvets
    - he says it's only a sniffle and wants to sleep it off, but he's [running a fever] a week after his [chemo round]
    - his [chemo cycle] was given last Monday and now he is having [fever with chills], we gave Dolo but body is still hot
    - I feel fairly decent really, just [a bit feverish] according to the thermometer, and I'm midway through [treatment for leukaemia]
    - help, he's [boiling hot] and [shaking the bed], and the oncologist told us yesterday the drugs had [wiped his white cells]
    - I take [chemical therapy] for tumor in the hospital, today my [temperature goes high] and I feel cold in the bones
    - hate to ring over something so small, I've come over [hot and shivery] while gardening, my last [lymphoma drip] was ten days back
    - he [spiked a temp] an hour after his [chemo line] was flushed and now he's drenched in sweat and too wiped out to stand
    - my thermometer shows a [fever] and I am in the middle of [chemotherapy]
    - he is having [chemo] for bowel cancer and has come over [sweaty and feverish]
  brief:
    - I'm on [chemo] with a [fever]
    - he has a [fever] after [chemo]
    - '[fever] on [chemo]'
    - I'm [burning up] after [chemo]
    - he's on [chemo] and [shivering]
    - '[chemotherapy] and [high temperature]'
    - I got a [fever] since [chemo]
    - he's [feverish] during [chemotherapy]
  clinical:
    - '[neutropenic fever]'
    - '[fever] on [chemo]'
    - '[febrile neutropenia]'
    - ?[neutropenic sepsis]
    - onc pt, [recent chemo], [febrile] at home
    - '[AML] on induction, [rigors], [low ANC]'
    - '[pyrexia] day 10 [post chemotherapy], looks well'
    - breast ca on [active chemo], [temp spike], port in situ
    - '[chemo fever]'
    - '[oncology fever]'
    - '[post-chemo chills]'
    - '[febrile], [pancytopenic]'
    - '[cancer treatment], [pyrexia]'
    - '[nadir fever]'
    - '[fever], [leukemia]'
    - '[SACT] last week, [T 38.4]'
    - '[R-CHOP] day 9, [rigors]'
    - '[ANC 200], [temp 101]'
    - '[FOLFOX] cycle 4, [febrile], [mucositis]'
    - '[myelosuppressed], [fever], needs cefepime'
    - '[cytotoxic therapy], [shivering], alert card'
    - heme-onc [FN], post docetaxel
    - '[chemoradiation], [new fever]'
    - '[fever], [neutropenia]'
    - sent by oncology, [fever] and [chills] after [chemo]
  extras: [sore mouth, tiredness, nausea, aches, poor appetite]

- name: wound infection or fever after surgery
  level: URGENT
  system: infection
  ages: [16, 88]
  onset: days
  pain: [3, 6]
  vitals: [low_fever]
  lay:
    - my [operation wound] is [red and hot] and has started leaking [pus]
    - he has a [temperature] since coming home from [surgery] but is alert and drinking
    - there is [smelly discharge] coming from my [incision] and it hurts more each day
    - he had his gallbladder out and one of the cuts is [swollen] and [oozing yellow]
    - my stitches have [opened a little] and [cloudy fluid] is soaking the dressing
    - he has [spreading redness] around his [surgical scar] and feels warm
    - got a [fever] after my [hernia repair] and the site is [throbbing]
    - the district nurse says his [wound is infected] and needs a doctor today
    - the fluid in my [surgical drain] has turned [thick and foul]
    - he has a [tender hot lump] under the staples from his op
    - was healing well after my procedure but now I am [feverish] and the [cut looks angry]
    - he has [green gunk] seeping from where they operated on his back
    - my [caesarean scar] is [weeping pus] and feels hot
    - his [appendix wound] has [gone nasty] and smells, he is eating okay
    - my [belly button cut] from keyhole surgery is [inflamed] and [gooey]
    - he is [running a temperature] four days after his knee scope, mind is clear
    - my [stitches are festering] and the skin is [puffy and pink]
    - his [staple line] is [getting redder] and [more painful] each day
    - I have [chills] and a [mild fever] after my hysterectomy, walking about fine
    - he has a [pocket of pus] at the end of his [operation scar]
    - my tummy tuck has a [warm swollen patch] with [brown drainage]
    - his [pin sites] are crusty, [red] and [discharging]
    - where they removed my lump is [hard], [hot] and [throbbing]
    - his [vasectomy site] looks [infected] and is swelling
    - my [dressing stinks] and is [stained green] since the operation
    - he has a [gap in his incision] with [creamy ooze], otherwise well
    - my surgeon saw a photo and thinks the [incision is infected]
    - his [graft site] is [sloughy] and the [redness is widening]
    - I finished antibiotics but my [surgery cut] is [still draining pus] and sore
    - he has [felt hot] since his shoulder repair and the [wound is tender]
    - my carpal tunnel scar has [turned mucky] and [burns]
    - his leg where they took the vein is [fiery] and [seeping]
    - my [temperature is 38.2] a week after [going under the knife], no dizziness
    - he had a cyst cut out and it has [filled with matter] and [reddened]
    - I peeled back the dressing from last week's hernia repair and it's [oozing yellow] and [smells off], I'm otherwise up and about
    - his [stitches look angry] and the [redness has spread] past the pen line the nurse drew, he's still eating and making sense
    - my operation was done five days back and now [pus is coming] from the [stitch line] with mild fever, I am able to walk
    - he had his appendix out Monday and tonight he's [running a fever], the [incision is puffy] but he's keeping fluids down
    - the [keyhole cut] in my belly button was healing nicely, but today it's [hot and throbbing] with gunk on my pyjamas
    - the place where doctor cut my shoulder is [more red] each day and gives [cloudy water], I feel little warm but not dizzy
    - he's been [shivery] on and off since yesterday, a week after his op, and one end of the [scar is weeping], he's sat up doing the crossword
    - a corner of my [surgical wound] has opened a little and there's [green goop] on the gauze, the surgeon's office is closed
    - since my surgery the [scar is weeping pus] and I have a [mild fever]
    - his [incision] has turned [red and puffy] and it [smells bad]
  brief:
    - my [surgery wound] is [infected]
    - his [stitches] are [leaking pus]
    - '[fever] after [surgery]'
    - I have [pus] in my [incision]
    - he has a [temperature] after [surgery]
    - '[infected stitches]'
    - my [incision] is [red and hot]
    - his [operation wound] looks [infected]
  clinical:
    - '[post-op fever]'
    - '[surgical site infection]'
    - '[infected incision]'
    - '[post-op wound drainage]'
    - POD 6, [incision erythema], [purulent drainage], stable
    - s/p lap chole, [febrile], [port site tender]
    - '[superficial dehiscence] with [pus], alert, BP ok'
    - ?[SSI], [increasing wound pain], sent by clinic
    - '[postoperative wound infection]'
    - '[stitch abscess]'
    - '[incisional cellulitis]'
    - '[infected seroma]'
    - '[postsurgical pyrexia]'
    - '[wound discharge], post-op'
    - '[incisional abscess]'
    - post LSCS [wound erythema], [malodour]
    - '[peri-incisional induration], [fluctuance], normotensive'
    - s/p appy, [T 38.3], nontoxic
    - '[seropurulent exudate] from staple line'
    - '[trocar site infection], abdomen soft'
    - '[wound breakdown], [slough], systemically well'
    - '[infected haematoma] post hernioplasty, stable'
    - post ORIF [warmth], [drainage], needs CRP
    - '[post-op wound infection]'
    - s/p hernia repair, site [warm and swollen], [low grade temp]
  extras: [tiredness, poor appetite, poor sleep, mild nausea, local tenderness]

- name: severe infection after surgery
  level: EMERGENCY
  system: infection
  ages: [18, 90]
  onset: hours
  pain: [7, 10]
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he had bowel surgery and now has a [fever] and a [rock hard belly]
    - the skin around my incision is [turning black] and the [pain is unbearable]
    - he came home after his operation and is now [delirious] and [burning hot]
    - since my op I have a [high fever] and I [collapse] whenever I try to stand
    - his wound is [pouring pus] and he is [grey] and [hard to rouse]
    - the [redness is racing] out from my stitches with [purple blisters] and I am [shaking]
    - he is [feverish] and [breathing fast] and [muddled] after his hip replacement
    - something like [stool is leaking] from my surgical wound and I have [rigors]
    - he has [chills] and [mottled skin] after his kidney stone procedure
    - my surgical site [crackles when pressed] and I am [feverish] and [faint]
    - he had heart surgery and the [breastbone wound is gaping] with [pus] and [fever]
    - after my weight loss surgery I have [agonising belly pain], [fever] and a [racing pulse]
    - he is [septic] after his operation and [barely conscious]
    - my [bowel join is leaking], I have [fever] and [terrible belly pain]
    - his wound [smells of rotting meat] and he is [talking gibberish]
    - days after my caesarean I am [burning], [gasping] and [about to faint]
    - they fear [flesh-eating bacteria] in his surgical cut
    - my incision has [burst wide open] with [pus] and I am [shaking violently]
    - he had his appendix out and is now [feverish], [clammy] and [not peeing]
    - after liposuction my [skin is going purple] and the [pain is excruciating]
    - since his prostate biopsy he has [rigors] and [keeps passing out]
    - I had spinal surgery and now have [fever] and [legs going weak]
    - he had brain surgery and has [pus at the scar], [fever] and [drowsiness]
    - my [stomach is swollen tight] after keyhole surgery and I am [hot] and [confused]
    - his amputation stump is [gangrenous] and he is [delirious]
    - '[grey dishwater fluid] is pouring from my wound and my [heart is racing]'
    - he is [yellow], [shivering] and [hard to wake] after gallbladder removal
    - my new knee is [oozing pus] and my [blood pressure has collapsed]
    - he is a week post-op with [blue blotchy legs] and a [soaring fever]
    - after nose surgery I have [high fever], an [all-over rash] and [cannot stand]
    - his surgical drain is [full of faeces] and he is [feverish] and [panting]
    - my neck wound is [swelling with infection] and I [cannot swallow] or breathe well
    - he says he is just tired after surgery but is [hot], [ashen] and [disoriented]
    - since my hysterectomy I have [foul discharge], [raging fever] and feel [close to death]
    - I had my gallbladder out on Tuesday and now my [whole belly is rigid], I'm [shaking with fever] and can't bear the sheet on it
    - he's five days on from his hip replacement, [foul pus] is pouring from the scar and he's [delirious] and roasting hot
    - I hate to bother the surgeon, but [brown stinking fluid] is coming through my stitches and I'm [feverish] and [faint when upright]
    - his operation was done last week, now [stitches have burst] with bad smell, [high fever] is there and he is [hardly responding]
    - the redness round my hernia wound has [raced across my stomach] since lunch, it's [blistering purple] and I'm [screaming in pain]
    - he says it's normal after a bypass, but his [chest wound is gaping] and oozing, and he's [shivering] and [muddled] this evening
    - after my intestine operation I have [big fever], the [belly is like wood] and I [breathe very quick], cannot stand up
    - he got home from his appendix surgery Friday and now he's [clammy and gasping], with [dusky crackling skin] around the staples
    - he has an [infected incision] and has gone [cold and clammy] and [confused]
    - my operation scar has [gone dark] and I am [burning up] and [about to faint]
  brief:
    - my [surgery wound] is [turning black]
    - he's [confused] and [feverish] after surgery
    - '[sepsis] after [surgery]'
    - I'm [feverish] and [fainting] after surgery
    - he [collapsed] with an [infected incision]
    - '[fever] and [rigid belly] after surgery'
    - he's [feverish] after surgery, [barely awake]
    - my [incision] is [black and spreading]
  clinical:
    - '[post-op sepsis]'
    - ?[anastomotic leak]
    - '[necrotizing wound infection]'
    - post-op [fever], [hypotensive]
    - POD 5 colectomy, [febrile], [rigid abdomen], [tachy]
    - incision [dusky] with [crepitus], [severe pain]
    - s/p ureteral stent, [rigors], [AMS], [low BP]
    - '[sternal wound pus], [unstable sternum], [toxic appearing]'
    - '[postoperative septic shock]'
    - '[post-op peritonitis]'
    - '[mediastinitis]'
    - '[surgical site nec fasc]'
    - '[post-TRUS urosepsis]'
    - '[wound sepsis], [shock]'
    - '[feculent drainage], [febrile], [guarding]'
    - s/p sleeve, [staple line leak], HR 130
    - post craniotomy [fever], [GCS drop]
    - '[infected prosthesis], [lactate 5], [confused]'
    - '[hemorrhagic bullae] at incision, [toxic]'
    - post lap chole [biliary peritonitis]
    - '[Fournier gangrene] following surgery'
    - '[burst abdomen], [purulent], [hypotensive]'
    - '[septic] after surgery'
    - s/p laparotomy, [high fever], [lethargic], [mottled]
  extras: [vomiting, sweats, thirst, weakness, poor appetite]

- name: flu in a vulnerable person
  level: URGENT
  system: infection
  ages: [50, 95]
  onset: days
  vitals: [fever, tachycardia]
  lay:
    - he has [diabetes] and the [flu] and is [hardly eating], though he is alert
    - caught [covid] and I have a [heart condition], I am [feverish] but not breathless
    - he is [frail] and this [flu] has kept him [in bed] taking only sips
    - my [flu] comes with a [high fever] and I have [kidney disease]
    - he has [emphysema] and tested [positive for flu], his breathing is the same as usual
    - the [flu] has me [vomiting] and I cannot keep my regular pills down
    - he picked up [influenza] at the care home and is [feverish] and [wobbly]
    - got [fever] and [body aches] and with my [bad lungs] I was told to get seen today
    - he has [covid] with a [high temperature] and is getting [dehydrated]
    - my [cough] and [fever] from this virus keep worsening and I am [diabetic]
    - he has a [weak heart] and has come down with [chills] and a [hacking cough]
    - this [flu] has left me [lightheaded] and [parched] and my sugars are creeping up
    - I have [asthma] and [the flu] with a [high temperature], not wheezing yet
    - he has [Parkinson's] and this [virus] has him [too shaky to walk]
    - I am [on dialysis] and tested [positive for covid], breathing normally
    - he had a [stroke last year] and now has [flu] and [eats nothing]
    - my doctor wants me on [antivirals today] for [flu] because of my heart
    - he has [RSV] and [chronic bronchitis], coughing more but talking easily
    - I take [insulin] and this [fluey bug] has me [off my food]
    - he is [housebound] and [feverish with flu], his urine is dark
    - I have [cirrhosis] and have come down with [aches] and [fever]
    - he has [dementia] and [covid] and is [refusing drinks], no more muddled than usual
    - my [MS] makes flu risky and I have [chills] and a [cough]
    - his nursing home has an outbreak and he is [hot], [achy] and [weaker]
    - I am [very overweight] with [sleep apnoea] and have [influenza]
    - he has [heart failure] and [caught the flu], no extra puffing
    - I need [Paxlovid] as I am [high risk] and [running a fever]
    - he has [scarred lungs] and a [flu-like illness], oxygen at his usual level
    - I have [stents] and [diabetes] and this [grippe] has floored me
    - he is [bedridden] and has a [viral fever] with a [dry mouth]
    - I live alone, am [infirm], and [flu] has left me [unable to cook]
    - he has [one kidney] and [flu with diarrhoea], still alert
    - my [bronchiectasis] nurse said any [flu symptoms] need seeing today and I have them
    - he is [delicate] since leaving hospital and now has [coronavirus] and [sweats]
    - I'm on methotrexate and came down with [chills] and [aching all over] yesterday, I'm keeping fluids down and my breathing's alright
    - he's frail and the flu is going round his care home, today he's [hot and achy] and has stayed in bed, but he knows us all
    - I am a sugar and BP patient having [fever with body pain] and cough since last night, able to drink and walk to the toilet
    - his [covid test] lit up this morning and he's on dialysis, he's [shivery] and tired but speaking in full sentences
    - I feel like I've been hit by a truck, [sweats] and a [dry cough], and with my asthma and stents I was told to ask early for antivirals
    - he has a bad heart and picked up the grandkids' [flu], he's [feverish] and only picking at soup, though not confused or short of breath
    - I have weak lungs and from yesterday the [grippe] with [fever] and pain in all bones, I breathe like normal but very tired
    - I've got diabetes and this [fluey bug] has had me flat on the settee for two days with a [temperature], sipping squash and thinking straight
    - he has [liver disease] and a bad dose of [flu] with a [fever]
    - with my [heart failure] this [feverish flu] worries me, though I can breathe all right
  brief:
    - I have [flu] and [diabetes]
    - he is [frail] and has [flu]
    - '[flu] with [heart disease]'
    - I have [covid] and [COPD]
    - he's [elderly] with [bad flu]
    - '[diabetic] with [covid]'
    - I'm [frail] and caught [covid]
    - he has [flu] and [lung disease]
  clinical:
    - '[influenza], [dehydration]'
    - '[ILI], [diabetic]'
    - '[COVID], [high risk]'
    - '[flu], [poor intake]'
    - '[flu A positive], hx COPD, [febrile], sats at baseline'
    - '[fever], [cough], [myalgia], hx CHF, no distress'
    - '[frail], [flu sx], [dry mucosa], alert and oriented'
    - '[COVID positive] with [vomiting], CKD, needs labs'
    - '[influenza], [comorbidities]'
    - '[flu], [elderly]'
    - '[COVID], [frailty]'
    - '[RSV], [COPD]'
    - '[high-risk ILI]'
    - '[flu], [asthmatic]'
    - '[viral illness], [ESRD]'
    - '[influenza], [heart disease]'
    - '[flu B], [IDDM], ketones negative'
    - '[SARS-CoV-2], [multimorbid], antiviral assessment'
    - LTC resident, [febrile ILI], mentation baseline
    - '[influenza], [morbid obesity], sats 96'
    - '[clinically vulnerable], [flu sx], needs oseltamivir'
    - '[viral fever], [cirrhotic], normotensive'
    - '[hMPV], [ILD], no increased O2 need'
    - '[grippe], [Parkinson disease], [reduced fluids]'
    - '[influenza], multiple [comorbidities]'
    - IDDM with [flu], [fever], [reduced fluids], GCS 15
  extras: [headache, sore throat, aching joints, runny nose, sweats]

- name: fever with a weakened immune system
  level: EMERGENCY
  system: infection
  ages: [16, 85]
  onset: hours
  vitals: [fever, tachycardia]
  lay:
    - had a [kidney transplant] and tonight I have a [fever]
    - he has [lost his spleen] and is [shivering] with a [high temperature]
    - my medicines [suppress my immune system] and I am [burning up]
    - he takes [anti-rejection drugs] and has gone [hot and shaky]
    - likely nothing, but I have a [temperature] after my [bone marrow transplant]
    - he has [advanced HIV] and a [raging fever] with [drenching sweats]
    - on [methotrexate and steroids] and I have a [high fever] and [rigors]
    - he started [shaking with fever] and there is [pus] around his [dialysis line]
    - living with [sickle cell] and I have just spiked a [fever]
    - he is [immunocompromised] and woke up [feverish] and [chilled]
    - my [clozapine] dropped my [white cells] and now I have a [fever]
    - he got a [new liver] last spring and his [temperature is climbing]
    - I have a [donor heart] and my [temperature is 38.5]
    - he had a [splenectomy] and is [burning up] after a dog nip
    - I inject [Humira] for Crohn's and have a [high fever] and [shakes]
    - he was born with [no immune system] to speak of and is [feverish]
    - I take [tacrolimus] and have [chills] and a [temperature]
    - he is on [high dose prednisone] for vasculitis and is [roasting hot]
    - my [lupus drugs] [lower my defences] and I am [spiking fevers]
    - he had a [stem cell graft] and is [shivering] and [flushed]
    - I take [carbimazole] and have a [sudden fever] with a [raw throat]
    - he has [untreated AIDS] and is [sweating] with a [high temp]
    - I get [rituximab infusions] and my [fever] has reached 102
    - he has [aplastic anaemia] and his [forehead is burning]
    - my [new lungs] went in last year and I am [running a fever]
    - he has a [low white count] and [teeth-chattering chills]
    - my [transplant team] said any [fever] means hospital and I have one
    - he is on [azathioprine] and woke [boiling] and [trembling]
    - I [cannot fight infections] and have a [temperature], though I feel okay
    - his [spleen does not work] and he has [a fever of 39]
    - I have [antibody deficiency] and am [hot], achy and [shuddering]
    - he has [sickle disease] and the thermometer shows [101.5]
    - my [bone marrow is failing] and I have gone [feverish]
    - he takes [immune blockers] for arthritis and has [rigors] and [fever]
    - I had [chemo] last Tuesday and I'm running a [bit of a temperature], honestly I feel okay and would rather stay in bed
    - he's on [anti-rejection tablets] for his new liver and has come over [hot and shivery] while we were having supper
    - he is taking treatment for [blood cancer] and counts were very low, now [fever] has started with [chills], please advise fast
    - my [white cells] are wiped out from treatment and I just woke up [burning hot] and shaking, I'm really frightened
    - he reckons it's a sniffle, but he's [feverish] and only had his [bone marrow transplant] two months ago
    - I have [no spleen] after accident and since this evening comes [strong fever] with trembling, the card in my wallet says danger
    - it's likely nothing, just [a little fever] after gardening, though the clinic did say my [neutrophils are nearly zero]
    - his lymphoma infusions have left him with [no immune system] and now he's [roasting] and [teeth chattering] on the couch
    - the [transplant] team told me to come straight in with this [fever]
    - he has a very [weak immune system] and is [running a temperature]
  brief:
    - I have [fever] and [no spleen]
    - he has a [fever] after [transplant]
    - '[fever] with [weak immune system]'
    - I'm [immunocompromised] with a [fever]
    - he's [immunosuppressed] and [burning up]
    - '[transplant patient] with [high temperature]'
    - I'm [feverish] with a [kidney transplant]
    - he has [leukaemia] and a [fever]
  clinical:
    - '[fever], [immunosuppressed]'
    - '[transplant] pt, [febrile]'
    - '[asplenic], [fever]'
    - ?[line sepsis]
    - s/p [renal tx] on tacrolimus, [fever], [chills]
    - '[AIDS], low CD4, [high fever], ill appearing'
    - '[rigors] on HD, [tunneled catheter] site [purulent]'
    - on [biologic] and high dose pred, [pyrexial], [tachy]
    - '[immunocompromised fever]'
    - '[fever], [post-splenectomy]'
    - '[febrile agranulocytosis]'
    - '[sickle cell], [fever]'
    - '[OPSI]'
    - '[fever], [organ recipient]'
    - '[immunodeficiency], [pyrexia]'
    - '[post-BMT fever]'
    - '[HSCT], [GVHD], [T 38.6]'
    - on [mycophenolate], [febrile], [chills]
    - '[anti-TNF therapy], [rigors]'
    - '[CVID], [high temp]'
    - '[CD4 40], [fever], ?opportunistic infection'
    - '[chronic high-dose steroids], [spiking temps]'
    - '[MDS], [leukopenic], [febrile]'
    - s/p [OLT] on cyclosporine, [fever]
    - '[immunocompromised] with [fever]'
    - '[stem cell transplant] recipient, [temp spike] at home'
  extras: [aches, headache, tiredness, nausea, sore throat]

- name: fever after travel
  level: URGENT
  system: infection
  ages: [14, 75]
  onset: days
  vitals: [fever]
  lay:
    - just [back from Ghana] and I keep getting [fevers] and [chills]
    - he came home from [backpacking in Asia] with a [temperature] but is alert and walking
    - skipped my [malaria tablets] on the trip and now I am [hot and shivery]
    - he was covered in [mosquito bites] abroad and now has a [fever] and [aching bones]
    - since my [holiday in India] I have had a [fever] and [loose stools]
    - he has [sweats] and [shivers] every other day since his [safari]
    - worried about [dengue] as I have a [fever] and [pain behind my eyes]
    - he flew in from [the tropics] and is [feverish], still eating a little
    - my [temperature] has been up and down ever since I [returned from overseas]
    - he drank the local water [while travelling] and has a [steadily rising fever]
    - got a [fever] and [joint pains] after my [vacation in Brazil]
    - he works [in Nigeria] and thinks his [malaria] is back, he is chatting normally
    - I got [home from Thailand] last week and have a [high temperature]
    - he [visited family in Pakistan] and has [fever] and a [headache], fully alert
    - since my [mission trip to Haiti] I have been [feverish] and [achy]
    - he [trekked in the jungle] and now has [bouts of shivering] and [heat]
    - I [swam in Lake Malawi] and weeks later have [fever] and [itching]
    - he returned from [Hajj] with a [fever] and is eating and talking normally
    - my [honeymoon in Bali] ended with [chills] and a [temperature]
    - he was [deployed overseas] and has [recurring fevers] since coming back
    - I had [tick bites] in South Africa and now a [black scab] and [fever]
    - he took no [antimalarials in Uganda] and is [running hot]
    - I think I caught [chikungunya], with [fever] and [swollen wrists] after Jamaica
    - he ate [street food in Bangladesh] and has [fever] and [tummy ache]
    - I [landed from Peru] and am [sweating] and [shivery], no bleeding
    - his [gap year] has left him with a [fever] that comes and goes
    - I have a [pink rash] and [temperature] after [Mexico], maybe Zika
    - he [recently emigrated from Sudan] and has [night fevers], walking fine
    - I drank [raw milk abroad] and have [waves of fever]
    - he [rafted in Costa Rica] and has [fever] and [sore calves]
    - after my [Amazon cruise] I am [burning up] but keeping fluids down
    - he came off a [long trip to Vietnam] with [flu-like fever]
    - the travel clinic said my [fever] needs a [malaria test] today
    - he has [breakbone aches] and [fever] since the [Philippines], clear headed
    - I got home from safari ten days ago and every evening I get [teeth-chattering shivers] and then [drenching sweats], I skipped the malaria pills
    - he flew in from Lagos last week and has been [burning up] on and off, he's making sense and managing drinks
    - after returning from my Assam trip I am getting [high fever] with [shivering] on alternate days, many mosquitoes were there
    - I was bitten to bits in Thailand and now I'm [running a temperature] with [aching behind my eyes], no bleeding anywhere
    - he volunteered in rural Peru until Monday and keeps [spiking fevers] with [sore joints], though he's still walking around the house
    - I thought it was jet lag from Uganda, but it's day three of going [hot and cold] with a [thumping head]
    - his [fever keeps climbing] each day since he visited family in Pakistan and drank the well water, he's awake but [off his food]
    - I came back from work in the Congo mines and [the body is hot] since four nights, paracetamol helps only few hours
    - came down with a [high temperature] after my [jungle trek] abroad
    - he has been [feverish] and [achy] since getting [back from Kenya]
  brief:
    - I have a [fever] after [travel]
    - he's [back from Africa] with [fever]
    - '[fever] after a [tropical trip]'
    - I got a [fever] in [India]
    - he came [from abroad] with [fever]
    - '[fever] and [chills] after travelling'
    - I'm [feverish] since visiting [Nigeria]
    - he has a [temperature] after [Thailand]
  clinical:
    - '[fever], [returning traveler]'
    - r/o [malaria]
    - ?[dengue], stable
    - ?[typhoid]
    - '[febrile] after [travel to Africa], no prophylaxis, alert'
    - '[cyclical fevers], [myalgia], recent trip SE Asia'
    - '[pyrexia] post [foreign travel], no bleeding, obs stable'
    - '[fever], [arthralgia], back from Caribbean, needs smear'
    - '[post-travel fever]'
    - '[imported fever]'
    - ?[enteric fever]
    - '[chikungunya]'
    - '[uncomplicated malaria]'
    - '[tropical fever]'
    - '[traveller''s pyrexia]'
    - ?[Zika], [febrile]
    - '[vivax relapse], alert, tolerating PO'
    - '[eschar], [fever], ?scrub typhus'
    - '[NS1 positive], no warning signs'
    - '[febrile] ex [endemic area], needs films'
    - ?[Katayama fever], freshwater exposure
    - VFR India, [stepwise fever], normotensive
    - ?[rickettsiosis] post safari, nontoxic
    - '[tertian fevers], recent migrant, GCS 15'
    - '[travel] related [fever]'
    - returned from tropics, [fever] and [chills], GCS 15
  extras: [headache, muscle aches, nausea, tiredness, poor appetite]

- name: severe tropical infection
  level: EMERGENCY
  system: infection
  ages: [14, 75]
  onset: days
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he is back from Africa with a [fever] and is now [confused] and [very sleepy]
    - my [malaria] is worse, my [eyes are yellow] and my [urine is black]
    - he had a [seizure] with a [high temperature] after his trip to the tropics
    - they said it was [dengue] and now my [gums are bleeding] and I [feel faint]
    - he got a [fever] abroad and has started [vomiting blood]
    - since flying home I am [burning up], [fighting for breath] and [too weak to stand]
    - he has [malaria] and we [cannot wake him] properly
    - nursed [ebola] patients overseas and now I have a [fever] and [bruising]
    - he returned from Asia with [rice water diarrhoea] and has [collapsed]
    - my [typhoid] has turned into [unbearable belly pain] and [cold sweats]
    - he is [rambling] and [jaundiced] with a [temperature] after his safari
    - caught a [fever] travelling and I am [bleeding under the skin] and from my nose
    - he is [unconscious] with a [fever] a week after leaving Kenya
    - my [malaria] has me [gasping] and [peeing cola]
    - he is [convulsing] and [burning hot] since his jungle trek
    - my dengue fever broke but now I am [cold], [clammy] and [vomiting nonstop]
    - he is [bleeding from the eyes] with [fever] after working in Congo
    - I am back from Brazil with [yellow skin], [fever] and [black vomit]
    - he has [cholera] with [sunken eyes] and can [barely speak]
    - the lab says my blood is [full of parasites] and I am [drowsy]
    - he came from India with [fever] and a [belly hard as wood]
    - after wading in floods abroad I am [jaundiced] and [coughing blood]
    - he is [totally disoriented] and has been [feverish] since Nigeria
    - I touched a [Lassa patient] and now have a [high temperature]
    - he was bitten by a dog in Bali and now [chokes at water] and is [agitated]
    - since Thailand I have [fever], [purple bruises] and [tarry stools]
    - he has [brain malaria] according to the clinic
    - my [tropical fever] has worsened and my [kidneys have stopped]
    - he was carried off the plane [delirious] and [shaking with fever]
    - I have a [fever] and [stiff neck] after the rice fields of Vietnam
    - he attended a funeral in a [Marburg outbreak] and is [feverish] and [vomiting]
    - I [keep fainting] with [dengue] and my [nose keeps bleeding]
    - his tsetse bite has led to [fever] and he [cannot be roused]
    - he is [grey] and [breathing deeply] with [malaria] despite the tablets
    - he got home from Ghana last week and skipped the tablets, now he's [soaked with fever] and [talking rubbish]
    - I am on fifth day of dengue, fever came down but now [gums are bleeding], [vomit has blood] and I am [too giddy to stand]
    - he puts it down to jet lag after the safari, but he's had [shaking fevers] for days and now I [can hardly wake him]
    - since the jungle trek I've had [chills and sweats], and today my [pee is like cola] and I [can't catch my breath]
    - he waded in flood water last week, now there is [high fever], [yellow eyes] and he is [coughing blood]
    - I hate to bother anyone, I've been [feverish since Nigeria] and apparently I had a [small fit] just now, and I'm rather [muddled]
    - he tested positive for malaria in the village, now he [had convulsion] and [does not open eyes] when we call
    - he's been [burning up] since backpacking in Cambodia, now he's [cold and limp] with [bruises appearing everywhere] and a nosebleed that won't quit
    - he came home from the jungle [feverish] and now he is [delirious]
    - after my trip I have a [raging fever], [yellow skin] and I [keep blacking out]
  brief:
    - I have [malaria] and [yellow eyes]
    - he has [malaria] and is [confused]
    - '[malaria] and a [seizure]'
    - I have [dengue] and I'm [bleeding]
    - he has [malaria] and [won't wake]
    - '[tropical fever] and [vomiting blood]'
    - I keep [passing out] with [malaria]
    - he [collapsed] with [dengue]
  clinical:
    - '[cerebral malaria]'
    - '[severe falciparum]'
    - '[dengue shock]'
    - ?[viral hemorrhagic fever]
    - returned traveler, [fever], [AMS], [jaundice]
    - '[malaria positive], [high parasitemia], [dark urine]'
    - '[dengue] with [mucosal bleeding], platelets critical'
    - '[febrile] and [hypotensive] after travel to W Africa'
    - '[complicated malaria]'
    - '[blackwater fever]'
    - '[dengue hemorrhagic fever]'
    - suspected [Ebola]
    - '[cholera gravis]'
    - '[Weil disease]'
    - '[Japanese encephalitis]'
    - '[typhoid perforation]'
    - '[P. falciparum], [coma], IV artesunate'
    - '[severe dengue], [plasma leak]'
    - '[yellow fever], [hepatic failure]'
    - '[VHF risk], [febrile], [bleeding]'
    - '[melioidosis], [septic shock]'
    - post-travel [fever], [seizures]
    - '[malaria], [ARDS], [acidotic]'
    - ?[Lassa], [pyrexial], isolate immediately
    - '[malaria], [obtunded]'
    - recent tropical travel, [high fever], [seizure], [drowsy]
  extras: [headache, aching bones, vomiting, sweats, chills]

- name: exposure needing preventive treatment
  level: URGENT
  system: infection
  ages: [18, 65]
  onset: hours
  lay:
    - got [jabbed by a needle] that had been used on a patient
    - he was [pricked by a syringe] someone left in the rubbish
    - the [condom split] with a partner who has [HIV] and I want [PEP]
    - he had someone's [blood splashed] into his mouth at work
    - woke up with a [bat] on my pillow and I may need [rabies shots]
    - he stood on a [dirty needle] in the park and it drew blood
    - had a [needlestick] on shift and the source has [hepatitis B]
    - he [shared a needle] last night and wants the [HIV prevention] tablets
    - nicked myself through the glove with a [used scalpel] in theatre
    - he was [scratched by a monkey] abroad and was told to get [rabies jabs] today
    - a stranger's [blood got in] my open cut while I gave first aid
    - he feels well but needs [preventive antibiotics] today after [close meningitis contact]
    - I [stuck myself] recapping a [contaminated needle] an hour ago
    - he had [unprotected sex] last night with someone [HIV positive]
    - a prisoner [spat blood] in my eye on duty
    - he was poked by a [used lancet] while emptying bins
    - a [stray dog licked] my open wound in India and I am unvaccinated
    - he [picked up a bat] barehanded and may have been nipped
    - I need the [morning after HIV pills] before the 72 hours are up
    - he was cut by a [bloody razor] that belonged to a stranger
    - a [dental instrument pierced] my glove and thumb after use
    - he was [nipped by a raccoon], tiny mark, and needs the [rabies series]
    - I think I was [spiked with a syringe] at a club, I feel normal
    - he got [amniotic fluid] in his eyes helping at a delivery
    - I am unvaccinated and was [exposed to measles], they said get the injection today
    - he [caught his finger] on a [used tattoo needle]
    - my roommate has [meningococcal disease] and I need the [contact antibiotics], no symptoms
    - he was [bitten by a patient] with [hepatitis] and the skin broke
    - I [missed my PrEP] and had a [risky hookup] yesterday
    - he reached into a bag and a [discarded hypodermic] [punctured his palm]
    - a tube of [infected blood shattered] and cut me in the lab
    - he got [saliva] from a [rabid fox] on his scratched hands
    - occupational health sent me for [post-exposure tablets] after a [suture needle prick]
    - he [used someone else's works] to inject yesterday and wants [protection]
    - I was emptying the bins on the ward and a [used sharp] went [through my glove] into my thumb, I've washed it and feel fine
    - he had [unprotected sex] last night with someone who has just told him about [untreated HIV], and he wants the pills that stop it
    - while drawing a sample I got a [needle prick] one hour back and the patient is [hepatitis B positive], my vaccination is incomplete
    - the [condom split] with a stranger yesterday and I know the clock is ticking to [start PEP], no symptoms at all
    - he was breaking up a fight at work and got someone's [blood in his eye], he has rinsed it but that person injects drugs
    - I woke up in the cabin with a [bat on my pillow] and two [pinprick marks] on my hand, never had rabies shots
    - I clean hotel room and [old injection needle] in the bed [entered my finger] just now, little blood came, I don't know whose it is
    - he [shared a needle] at a party a few hours ago and is now worried what he may have caught, he's sober and well
    - stuck my thumb on a [used needle] while emptying a sharps bin
    - he was [exposed to HIV] yesterday and needs to start the medicine in time
  brief:
    - I got a [needlestick injury]
    - he [stepped on a used needle]
    - '[pricked by a dirty needle]'
    - I was just [exposed to HIV]
    - he needs [rabies shots] today
    - need [PEP] for [HIV exposure]
    - a [used needle] [pricked] me
    - he got [jabbed] by a [used syringe]
  clinical:
    - '[needlestick]'
    - '[body fluid exposure]'
    - '[HIV PEP] request'
    - '[rabies exposure]'
    - '[sharps injury] at work, source hep C positive'
    - '[blood splash] to mucosa, needs baseline labs'
    - '[bat contact], for RIG and first vaccine'
    - '[high risk exposure] last night, within PEP window'
    - '[post-exposure prophylaxis]'
    - '[inoculation injury]'
    - '[nPEP]'
    - '[PEPSE]'
    - '[contaminated sharps]'
    - '[BBV exposure]'
    - '[rabies prophylaxis], initial'
    - '[NSI], hollow bore, source unknown'
    - '[mucocutaneous exposure], HIV positive source'
    - '[HBV exposure], nonimmune, needs HBIG'
    - '[meningococcal contact], for ciprofloxacin today'
    - '[condom failure], serodiscordant, 20 hours ago'
    - '[percutaneous injury], bloodborne pathogen risk'
    - '[category III animal exposure], immunoglobulin needed'
    - '[varicella contact], nonimmune, for VZIG'
    - '[occupational blood exposure]'
    - '[hollow bore needlestick], source status unknown, washed'
  extras: [worry, shakiness, poor sleep, tearfulness, nervous stomach]

- name: toxic shock
  level: EMERGENCY
  system: infection
  ages: [14, 55]
  onset: hours
  vitals: [high_fever, tachycardia, hypotension]
  lay:
    - he has a [sunburn-like rash] all over with a [high fever] and [keeps fainting]
    - came over [burning hot] and [bright red] and I [black out] when I stand
    - he had a small burn and is now [scarlet], [feverish] and [confused]
    - since my nose was packed I have a [fever], a [red rash] and I am [close to collapse]
    - he went from a strep throat to [red all over] and [barely conscious]
    - might only be flu, but my [palms are crimson], I am [roasting] and I [fainted twice]
    - he is [flushed head to toe] and [vomiting] and [making little sense]
    - the nurse line said [toxic shock] because of my [rash] and [fever]
    - his boil burst and now he is [lobster red], [shivering] and [very drowsy]
    - my [fever soared] within hours, my [skin is fiery] and my [heart is pounding]
    - he has a [raging temperature], [red peeling skin] and a [feeble pulse]
    - a tiny cut has left me [feverish], [red everywhere] and [too dizzy to sit]
    - I left a [tampon in] and now have a [high fever] and [rash]
    - he is [burning up] with a [spreading red rash] and [passed out]
    - my menstrual cup got forgotten and I'm [feverish], [blotchy] and [lightheaded]
    - he has a [flat pink rash], [watery diarrhoea] and is [delirious]
    - my surgery wound looks fine but I'm [boiling], [red as beetroot] and [fainting]
    - he had chickenpox and is suddenly [floppy], [red-skinned] and [breathing fast]
    - I [look sunburnt] without any sun, have [rigors] and [can't stand up]
    - he has [bloodshot eyes], a [soaring temperature] and is [disoriented]
    - my new tattoo got infected, now I'm [glowing red], [feverish] and [muddled]
    - he has a [strawberry tongue] and [fever] and has [keeled over]
    - my [blood pressure crashed] and I have [chills] and an [all-over rash]
    - he is [scorching hot], [tomato red] and [hardly responding]
    - I'm on my period, [throwing up] with a [fever] and [rash], nearly fainting
    - he has [skin shedding] off his soles, a [fever] and [can't stay awake]
    - since giving birth I have a [red body rash], [fever] and [keep collapsing]
    - he has an infected piercing, a [head-to-foot rash] and is [slurring]
    - I [stopped peeing], I'm [red and hot] everywhere and the [room goes dark]
    - he is [clammy] and [going into shock] with a [staph rash]
    - my contraceptive sponge stayed in and I'm [flushed], [feverish] and [about to faint]
    - he [looks scalded] all over, is [shaking with fever] and [doesn't recognise us]
    - I have [awful muscle aches], a [hot red rash] and [can't think straight]
    - he has a [rash] and [fever] after an abscess and his [lips are grey]
    - I forgot a [tampon] for two days and now I'm [boiling hot], red as a lobster and [too dizzy to stand]
    - he had a small infected cut this morning, now his [whole body is scarlet], he's [burning up] and talking rubbish
    - probably just flu, but I've gone [pink all over] like sunburn without any sun, with a [raging fever], and I [faint] on the way to the loo
    - he is having [high fever], loose motions and [full body redness] since few hours, and now he is [hardly responding]
    - ever since they packed my nose I've been getting sicker, [fever and puking], my [palms are beet red] and I just collapsed in the hall
    - he says he only needs a lie down, though he's [roasting], has a [flat red rash] everywhere and [passes out] when propped up
    - very fast I became ill, [skin red like burned], [big fever], and my head is so confused I cannot find the door
    - I'd not normally ask, but the boil on my leg has turned into [shaking fever] and [head-to-toe redness], and I [can't stay awake]
    - he [collapsed] with a [sudden fever] and a [flat red rash] on his whole body
    - look [sunburnt] without any sun and I am [boiling] and [passing out]
  brief:
    - I think I have [toxic shock]
    - he has [fever], [rash] and collapsed
    - '[tampon] in, [fever] and fainting'
    - I'm [feverish], [red all over], fainting
    - he's [bright red], feverish and [confused]
    - '[toxic shock] symptoms'
    - he might have [toxic shock]
    - I'm [fainting] with [fever and rash]
  clinical:
    - '[toxic shock]'
    - ?[TSS]
    - '[fever], [erythroderma], [hypotension]'
    - '[invasive strep], [shock]'
    - '[diffuse red rash], [febrile], [syncope] on standing'
    - retained packing, [high fever], [low BP], [confused]
    - '[iGAS] suspected, [tachy], [poorly perfused]'
    - minor wound, now [pyrexial], [sunburn rash], [obtunded]
    - '[staphylococcal TSS]'
    - '[streptococcal toxic shock]'
    - '[menstrual TSS]'
    - '[STSS]'
    - '[tampon-associated sepsis]'
    - '[toxin-mediated shock]'
    - '[febrile rash], [collapse]'
    - '[retained tampon], [febrile], [hypotensive]'
    - '[macular erythema], [pyrexia], [MAP 55]'
    - '[desquamating palms], [fever], [multiorgan failure]'
    - '[group A strep], [shocked], on pressors'
    - post-op [generalised erythema], [rigors], [AMS]
    - '[conjunctival injection], [fever], [rash], SBP 78'
    - postpartum [blanching rash], [febrile], [lactate 5]
    - '[D&V], [scarlatiniform rash], [peri-arrest]'
    - r/o [toxic shock syndrome]
    - '[generalized erythema], [rigors], [hypotensive], fluids running'
  extras: [diarrhoea, muscle aches, red eyes, headache, sore throat]

- name: lingering fever, sweats and weight loss
  level: URGENT
  system: infection
  ages: [18, 85]
  onset: weeks
  vitals: [low_fever]
  lay:
    - have [drenching night sweats] and a [fever] most evenings and my clothes hang off me
    - he has a [cough that lingers] with [fevers] and has been living with someone who has TB
    - my [temperature keeps returning] and I have [lost a stone] without trying
    - he [soaks his pyjamas] every night and is [wasting away]
    - the clinic saw a [shadow on my lung] and thinks it is [tuberculosis]
    - he has [big neck glands] and [recurring fevers] and is getting thinner
    - stopped my [TB tablets] early and the [sweats and fever] are back
    - he has been [feverish on and off] through two courses of antibiotics and is [weaker]
    - get [chills every night] and my [weight is dropping], breathing is all right
    - he left prison with a [chronic cough], [night sweats] and a [temperature]
    - my [fever drags on] and the doctor sent me in for scans and cultures today
    - he is [shedding pounds] and runs a [daily fever] nobody can explain
    - I've had a [fever for weeks] and I keep [losing weight]
    - he wakes with the [sheets wringing wet] and has [got very skinny]
    - my [low-grade fever] never clears and my [trousers are falling down]
    - he [looks gaunt] and [spikes a temperature] every afternoon
    - I [sweat through my bedding] and have [dropped twenty pounds] without dieting
    - he has [lumps in his armpits], [fevers] and [soaking sweats]
    - I've been [coughing for months] with [evening fevers] and a [poor appetite]
    - he is [skin and bone] and [keeps running hot] at night
    - my [sputum test] came back positive and I have [sweats] and [fevers]
    - he stays at a shelter and has a [hacking cough], [sweats] and [weight loss]
    - I've had [hot and cold spells] for a month and [lost ten kilos]
    - he has [swollen lymph nodes], [itching] and a [persistent fever]
    - since living abroad I have [fevers in waves] and I'm [getting scrawny]
    - he is [worn out], [off his food] and [feverish for weeks]
    - I change my [drenched nightshirt] twice nightly and have [gone down two sizes]
    - he has a [mystery fever] and his [cheeks have hollowed]
    - my doctor suspects [lymphoma] because of the [sweating] and [temperatures]
    - he drank raw milk and has had [relapsing fevers] and [aching joints] since
    - I have a [groin lump], [nightly shivers] and the [weight's falling off]
    - he keeps [tightening his belt] and his [fever won't shift]
    - I [wake up dripping], my [temperature is always up] and I'm [exhausted]
    - he is [fading away] with [constant temperatures] but is alert and walking
    - I've had to [change the sheets] nightly for three weeks, my [temperature keeps spiking] and I've punched [two new belt holes]
    - he is getting [evening fever] daily since one month and has [reduced eight kilos], two antibiotic courses made no difference
    - he's [wasting away] without dieting and [wakes up sopping], with [chills] most days, although he's still pottering about the house
    - ever since I got back from working abroad I've had [fevers on and off], [soaked pajamas] and my rings are falling off
    - I've found [rubbery neck lumps] and been [hot and shivery] for weeks, I'm a [stone lighter] but managing the stairs
    - he's had a [grumbling temperature] since his dental work last month, he [sweats buckets] in bed and his [face looks gaunt]
    - five weeks I have [fever every night] and the [pillow all wet], I became [very thin] but can still go to shop
    - his cellmate was treated for tuberculosis and now he's had weeks of [coughing], [sweaty nights] and [dropping pounds], he's breathing okay
    - wake up [wringing wet] with a [temperature] and I keep [losing weight]
    - he may have [TB], with [evening fevers] and a [shrinking appetite]
  brief:
    - I've had a [fever for weeks]
    - he has [night sweats], [losing weight]
    - '[fevers] and [weight loss]'
    - my [fever keeps coming back]
    - he's been [feverish for a month]
    - '[drenching night sweats] and [fever]'
    - I'm [losing weight] with [nightly fevers]
    - his [fever] has [lasted three weeks]
  clinical:
    - r/o [TB]
    - '[night sweats], [fever]'
    - '[B symptoms]'
    - '[recurrent fevers], [weight loss]'
    - '[TB contact], [productive cough], [febrile], masked and isolated'
    - '[prolonged pyrexia], [raised CRP], referred for workup'
    - '[lymphadenopathy], [drenching sweats], [cachexia], stable'
    - '[apical lesion] on CXR, [fevers], no hemoptysis'
    - '[PUO]'
    - '[pyrexia of unknown origin]'
    - '[suspected pulmonary tuberculosis]'
    - '[persistent fever]'
    - '[constitutional symptoms], febrile'
    - '[chronic fever], [wasting]'
    - '[unintentional wt loss], [nocturnal diaphoresis]'
    - '[AFB smear positive], [febrile], sats normal'
    - '[cavitary lesion], [sweats], no distress'
    - '[splenomegaly], [intermittent fevers], ?lymphoma'
    - '[undulant fever], [arthralgia], ?brucellosis'
    - '[positive QuantiFERON], [cough], [evening pyrexia]'
    - '[febrile x4 weeks], [anorexia], [elevated ESR]'
    - '[cervical adenopathy], [fevers], [10 kg loss]'
    - suspected [tuberculosis]
    - '[intermittent fever], [unintentional wt loss], no distress'
  extras: [tiredness, poor appetite, aching joints, pale skin, poor sleep]
