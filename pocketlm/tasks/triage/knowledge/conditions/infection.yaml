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
    - he is [shaking with fever] and [hardly responding] and his knees look [marbled]
    - this infection has me [roasting hot], [gasping] and [too faint to stand]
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
    - my [cold] is hanging on, mostly a [drippy nose] now
    - he keeps [sneezing] and has a [blocked nose] but is out and about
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
    - nothing shifts my [high temperature] and the [shivering] rattles the bed
    - he is alert but his [fever keeps climbing] and he has [chills] under three blankets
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
    - coming down with a [touch of flu], I am [a bit achy] but managing
    - he is [slightly feverish] with [sore muscles] and is eating and drinking normally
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
    - he has a [bad headache] with a [high fever] and his [neck is stiff] as a board
    - got a [temperature] and a [purple rash] is appearing on me as I watch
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
    - my thermometer shows a [fever] and I am in the middle of [chemotherapy]
    - he is having [chemo] for bowel cancer and has come over [sweaty and feverish]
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
    - since my surgery the [scar is weeping pus] and I have a [mild fever]
    - his [incision] has turned [red and puffy] and it [smells bad]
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
    - he has an [infected incision] and has gone [cold and clammy] and [confused]
    - my operation scar has [gone dark] and I am [burning up] and [about to faint]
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
    - he has [liver disease] and a bad dose of [flu] with a [fever]
    - with my [heart failure] this [feverish flu] worries me, though I can breathe all right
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
    - the [transplant] team told me to come straight in with this [fever]
    - he has a very [weak immune system] and is [running a temperature]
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
    - came down with a [high temperature] after my [jungle trek] abroad
    - he has been [feverish] and [achy] since getting [back from Kenya]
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
    - he came home from the jungle [feverish] and now he is [delirious]
    - after my trip I have a [raging fever], [yellow skin] and I [keep blacking out]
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
    - stuck my thumb on a [used needle] while emptying a sharps bin
    - he was [exposed to HIV] yesterday and needs to start the medicine in time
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
    - he [collapsed] with a [sudden fever] and a [flat red rash] on his whole body
    - look [sunburnt] without any sun and I am [boiling] and [passing out]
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
    - wake up [wringing wet] with a [temperature] and I keep [losing weight]
    - he may have [TB], with [evening fevers] and a [shrinking appetite]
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
