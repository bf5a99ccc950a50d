- name: mild fever in a playful child
  level: ROUTINE
  system: infection
  ages: [1, 9]
  onset: days
  vitals: [low_fever]
  lay:
    - he has a [slight temperature] but is running around and playing as usual
    - he feels [a bit warm] and has a [snotty nose], drinking well
    - his [fever] comes right down with calpol and then he is full of beans
    - he brought a [cold] home from daycare and is still eating everything
    - he is [absolutely boiling], I am so scared, though he is giggling at cartoons
    - he got a [low fever] after his shots and is otherwise cheerful
    - nursery sent him home with a [mild temperature] and he is bouncing on the sofa
    - he has [rosy cheeks] and a [little cough] and is weeing normally
    - he is [slightly off his food] and [warm] but bright and chatty
    - after some tylenol his [temperature] settled and he asked for snacks
    - he has the [sniffles] and a [touch of fever], no rash and no trouble breathing
    - he is [clingy] with a [small temp] but smiles and takes plenty of juice
    - he has a [bit of a fever] but is acting completely normal
    - his [forehead feels warm] and he is busy building towers
    - he is [running a little hot] yet wolfed down his breakfast
    - he has a [low-grade temp] and is chasing the dog round the garden
    - one dose of motrin fixed his [fever] and he's back on his scooter
    - he is [slightly feverish] with [sneezes], laughing and peeing as usual
    - his [temperature is borderline] and he is his usual cheeky self
    - he is [toasty] after his MMR jab but in good spirits
    - school rang about a [minor fever], he is happily colouring now
    - he's [a tad flushed] and [warm], guzzling water and singing
    - he caught a [little bug] with a [slight fever] and won't sit still
    - he was [hot overnight] but woke up bright eyed and hungry
    - his [temp is just up] and he's begging to go to the park
    - he's [like a furnace] I swear, but he's wrestling and eating popsicles
    - he has a [head cold] and [mild fever], plenty of wet nappies
    - he is [under the weather] and [warmish] but perks up with nurofen
    - his [fever broke] by itself and he's tearing round the house
    - he has a [small fever] since the flu spray and is lively
    - the ear thermometer reads [a little high], he's alert and mischievous
    - he has a [stuffy nose] and [slight warmth], energy is great
    - his [mild fever] comes and goes today and he's enjoying his toys
    - he's [a degree above normal] and I only need the acetaminophen dose
    - he came home from nursery [a touch hot], had some Calpol and is now building a den out of the sofa cushions
    - he's running a [low-grade fever] but just demolished a plate of mac and cheese and is chasing the dog
    - I keep panicking about meningitis, but he's only [mildly warm], with no rash or stiff neck, and he's bouncing on the trampoline
    - he is having [light fever] since morning, otherwise fully active, taking his food and playing cricket in the corridor
    - his [cheeks are rosy] and his [forehead's toasty], though he's singing along to cartoons and has had plenty of wees
    - he has [little bit temperature] today but he laughs, drinks his juice and wants to go in the park
    - I nearly had a heart attack when he felt [warmish] at bedtime, but he's giggling and asking for a third story
    - he's a [tad feverish] with the [sniffles] and still full of beans, can he go to his swimming lesson on Saturday
    - he has a [mild fever] and a [runny nose] and is happily building blocks
    - his [forehead is warm] but he is lively and drinking lots
  brief:
    - he has a [slight fever]
    - '[mild fever] but playing'
    - he's [a bit warm] but happy
    - '[low fever], drinking fine'
    - he has a [little temperature], still playful
    - his [fever is mild], eating well
    - he has a [low fever], acting normal
    - '[slight temperature], otherwise fine'
  clinical:
    - '[low grade fever], playful'
    - '[viral URI], active'
    - '[post-vaccine fever], well'
    - '[mild fever]'
    - '[fever] responds to antipyretics, good PO, normal UOP'
    - '[coryzal], [warm], running around waiting room'
    - '[tactile temp] at home, smiling, immunizations UTD'
    - '[runny nose], [low grade temp], well hydrated, no rash'
    - '[low grade pyrexia]'
    - '[fever], well appearing'
    - '[mild febrile illness]'
    - '[subjective fever], active'
    - '[post immunisation pyrexia]'
    - '[slight temperature]'
    - '[common cold], [mild fever]'
    - '[viral syndrome], playful'
    - '[febrile] x1 day, nontoxic, eating well'
    - '[URTI], [mild temp], NICE green'
    - '[subfebrile], interactive, moist mucous membranes'
    - '[fever] defervesced with ibuprofen, cheerful'
    - '[rhinorrhea], [low fever], climbing on chairs'
    - '[minor viral illness], bright, drinking freely'
    - '[warm to touch], vaccinated, normal activity'
    - '[fever advice], happy child, no red flags'
    - '[slight fever], well appearing'
    - '[febrile] earlier, now alert, interactive, eating crackers'
  extras: [sneezing, mild cough, clinginess, flushed cheeks, picky eating]

- name: fever in a very young baby
  level: EMERGENCY
  system: infection
  ages: [0.01, 0.16]
  onset: hours
  vitals: [fever]
  lay:
    - he is only just home from the maternity ward and has a [fever]
    - he [feels hot] all over and is [sleeping through feeds]
    - he seems content but the thermometer shows a [fever], and he has had no jabs yet
    - his [cord stump is red] and smelly and he has a [temperature]
    - he is [burning up] and [too sleepy] to latch
    - the midwife found a [high temperature] at his home visit
    - he is so tiny and he is [running a fever] and [whimpering]
    - we unwrapped his swaddle and he is still [very hot] and [grunting]
    - he was born early and now has a [temperature] and a [weak suck]
    - his [rectal temp is high] and he is [fussy] and [pale]
    - probably just a cold, but he is [feverish] and was only born recently
    - he has his first ever [fever] and is [refusing the breast]
    - he is a newborn and has a [temperature]
    - he's [hot to touch] and hasn't had his six week check yet
    - he was delivered so recently and already has a [high fever]
    - his [cord is still attached] and he's [running hot]
    - he is brand new and his [forehead is boiling]
    - he just left the NICU and has [spiked a temp]
    - he is a preemie and the [underarm reading is high]
    - he's too little for any vaccines and has a [low fever]
    - group B strep was found at his birth and now he's [feverish]
    - he's a newborn with a [slight fever] but feeding fine, should we worry
    - he was kissed by someone with a cold sore just after birth and is [hot]
    - he's in his first month and [flushed] with a [raised temperature]
    - since his newborn circumcision he is [roasting] and [irritable]
    - there's [pus at his navel] where the stump was and he's [burning]
    - he was born at home the other day and has a [fever] tonight
    - he hasn't regained his birth weight and now [feels like fire]
    - he is still a newborn and caught our flu, with [fever] and [snuffles]
    - the postnatal nurse says he's [febrile] and must go straight in
    - he's barely out of the womb and [scorching] and [jittery]
    - his newborn [jaundice] hasn't gone and now there's a [fever] too
    - he is newly born, [overly warm] even undressed, and [off his feeds]
    - we had just brought him home after the caesarean when his [temp shot up]
    - he was born just a few weeks ago and he's [burning up] through his sleepsuit, I stripped him down and he's still roasting
    - he seems fairly content and it may be nothing, but the thermometer shows a [fever] and he's still a newborn
    - his cord stump has barely dropped off and tonight his [body is very hot] and he [won't latch], I'm so frightened
    - he is a newborn and is having [temperature] since afternoon, [not taking feed] and the cry has become very weak
    - sorry to bother you, he's not had his first jabs yet and he's [running a temperature] and is [a bit sleepier] than yesterday
    - he is new baby, only some days in home, [skin hot like fire] and he make [small moaning] and not drink
    - we only brought him back from the birth centre recently and he's [flushed and feverish], and [limp] when I lift him from the bassinet
    - he's a brand new baby and reads [feverish] on two different thermometers, I was thinking of just waiting for the midwife's visit tomorrow
    - he has a [raised temperature] and is [hard to wake] for his milk
    - we have barely brought him home from the birth and he is [hot with fever]
  brief:
    - my newborn has a [fever]
    - '[newborn fever]'
    - he's a newborn and [feels hot]
    - my newborn is [burning up]
    - '[fever] at three weeks old'
    - he's a month old, [feverish]
    - my newborn is running a [temperature]
    - '[high temperature] in a newborn'
  clinical:
    - '[neonatal fever]'
    - '[febrile neonate]'
    - '[fever], newborn'
    - ?[neonatal sepsis]
    - '[rectal temp elevated], needs full septic workup'
    - '[febrile], [poor feeding], maternal GBS positive'
    - ex-preemie with [fever], [sleepy], not yet immunized
    - '[omphalitis] with [pyrexia], sent by midwife'
    - '[newborn pyrexia]'
    - '[febrile young infant]'
    - '[fever] in neonate'
    - '[late onset sepsis]'
    - '[neonatal hyperthermia]'
    - '[pyrexial newborn]'
    - '[fever] under 28 days'
    - '[neonatal infection], [febrile]'
    - '[fever] under 60 days, well appearing'
    - neonate, [temp spike], r/o SBI
    - NICU graduate, [febrile], for LP
    - newborn [fever], [vesicles], ?HSV
    - PROM at delivery, now [pyrexial]
    - neonate, [tactile fever], [irritable], cultures needed
    - '[fever], [umbilical discharge], postnatal ward referral'
    - preterm neonate, [temperature instability]
    - neonate, [pyrexial]
    - newborn with [fever] at home, [irritable], for LP
  extras: [fussiness, stuffy nose, flushed skin, spitting up, shorter feeds]

- name: high fever in a miserable child
  level: URGENT
  system: infection
  ages: [0.5, 6]
  onset: days
  vitals: [fever, tachycardia]
  lay:
    - he has a [high fever] that calpol barely touches and is [miserable] but awake
    - he has had a [temperature] for five days running with no sign of a cold
    - he is [burning hot] and [drinking much less], though he still knows us and makes eye contact
    - his [fever keeps spiking] and his [wee smells foul]
    - he has [shivers] with a [high temperature] and only wants to be held
    - he is [feverish] with [fewer wet diapers] but cries with tears
    - even with tylenol and motrin his [fever stays high] and he has [stopped playing]
    - he has a [raging temp] and has [thrown up] twice, he is alert
    - he has had none of his vaccines and is running a [high fever]
    - his [fever] went away then [came back higher] and he is [off his drinks]
    - he is [roasting] and [grizzly] and takes only sips, his colour is normal
    - he has a [stubborn fever] with [red eyes] and [cracked lips]
    - he has a [very high temperature] and is [cranky] but responds to us
    - his [fever won't break] whatever we give, he's awake and [whiny]
    - he's [scorching] and [lying on the couch] all day, answering when we talk
    - he has been [feverish all week] and is [fed up and tearful]
    - his [temp is sky high] and he [won't eat], no rash
    - he has [chills] and a [soaring fever] but watches his cartoons
    - he's [really poorly] with a [bad fever], calming when cuddled
    - his [fever rebounds] before the next dose of ibuprofen is due
    - he is [piping hot] and [cries when peeing]
    - he's [sweating through his pyjamas] with a [high temp] and [aches all over]
    - after two days of antibiotics he's [still spiking] and [out of sorts]
    - he has flu with a [big fever] and is [pushing his cup away]
    - he's [on fire] and [not himself], though he's easy to wake
    - he has a [persistent fever] and [swollen neck glands], moving his head freely
    - lukewarm baths haven't shifted his [high fever] and he's [wretched]
    - he is [red hot] and [whingeing] nonstop, breathing normally
    - his [temperature keeps climbing] and we can't find any cause
    - he has a [strawberry tongue] and a [high fever] but is alert
    - he's [baking] and [wiped out], only perking up briefly after medicine
    - the pediatrician wants him seen today for his [ongoing high fevers]
    - he has a [blazing temperature] and [tummy ache] and is [very clingy]
    - he was [up all night] with a [nasty fever] and is [peeing less]
    - he's been [roasting hot] for three days and just [whimpers] on my shoulder, he'll sip juice and there's no rash
    - his [fever bounces back] two hours after every dose of Motrin and he's [super cranky], but he looks at me and drinks
    - he is having [very high temperature] since two days, we did cold sponging also, he is [crying and clingy] but passing urine
    - he's [like a little radiator] and [won't play] or touch his tea, awake and grizzling, and I can't find any cause
    - his [body is very hot] all the night and syrup helps only little, he is [sad and complaining] but knows us well
    - he's on day five of [spiking fevers] and is [thoroughly fed up], still wetting nappies and moving his neck about fine
    - he came home from daycare [flushed and scorching] and has [fussed nonstop] since, he'll take a popsicle but nothing else
    - he's proper poorly, [boiling to touch] despite both medicines and [wailing for cuddles], though he wakes easily and his breathing's normal
    - he is awake but [really hot] and [refusing most drinks] despite the medicine
    - his [high temperature] will not break and he is [cranky] and [off his food]
  brief:
    - he has a [high fever]
    - his [fever won't come down]
    - '[high fever] and [miserable]'
    - he's had a [fever five days]
    - he's [burning up] and cranky
    - '[high temperature], drinking less'
    - his [temperature is staying high]
    - '[fever] for six days'
  clinical:
    - '[high fever], [fussy]'
    - '[fever without source]'
    - '[prolonged fever]'
    - '[fever], [decreased PO]'
    - '[febrile] despite antipyretics, [irritable] but consolable'
    - '[high temp], [foul urine], needs cath UA'
    - '[fever] x5 days, alert, r/o Kawasaki'
    - '[pyrexia], [reduced wet nappies], pink, CRT normal'
    - '[high grade fever]'
    - '[persistent pyrexia]'
    - '[PUO], miserable'
    - '[fever], [rigors], alert'
    - '[refractory fever]'
    - '[febrile illness], [poor intake]'
    - '[spiking temps]'
    - '[fever of unknown origin], nontoxic, [cranky]'
    - '[high fever], NICE amber, well perfused'
    - '[febrile UTI] suspected, clean catch pending'
    - '[influenza-like illness], [high temp], [reduced activity]'
    - unvaccinated, [fever], no focus, interactive
    - '[fever] day 6, [cervical nodes], perfusing well'
    - '[pyrexia] unresponsive to paracetamol, [clingy]'
    - '[recurrent fever], [malaise], [mildly dry], no meningism'
    - '[persistent fever], [poor intake]'
    - '[spiking fevers], [miserable], rousable, no rash'
  extras: [runny nose, clinginess, flushed cheeks, poor sleep, mild cough]

- name: floppy or unrousable baby
  level: EMERGENCY
  system: general
  ages: [0.02, 2]
  onset: hours
  responsiveness: pain
  vitals: [tachycardia]
  lay:
    - he has gone [floppy] like a rag doll
    - we [cannot wake him] for his feed, even with a cold flannel
    - he is [limp] in my arms and [staring through me]
    - his [head flops back] and his [arms just dangle] when he is lifted, which is new
    - he is being very good and quiet, just [hard to rouse] and [pale]
    - he only gives a [feeble moan] and [drifts straight off] again
    - he looks [lifeless] and [grey] in his cot
    - he has [lost all strength] and is [too weak to cry]
    - his [eyes keep rolling] and his body feels [heavy and slack]
    - he [barely stirs] when we undress him or tickle his feet
    - he feels [cold] and [floppy] and has [stopped sucking]
    - he is [unusually drowsy] and [hardly moving] in the crib
    - he [won't wake up] no matter what we do
    - he is [not responding] to our voices or to touch
    - his body has gone [like jelly] and his [eyes stay shut]
    - he is a [dead weight] when I pick him up
    - he has suddenly [lost his muscle tone] and [can't lift his head]
    - he is [out cold] in his bassinet and pinching does nothing
    - he's [slumped] in the car seat and we [can't rouse him]
    - he is [extremely lethargic] and [won't focus] on anything
    - he [passed out] in my lap and is still [droopy]
    - he hangs like a [wet noodle] and makes no sound
    - he [slept through a bath] and his [limbs are loose]
    - he's [unconscious] but I can see him breathing
    - he opens his eyes a second then [sinks away] again, [totally weak]
    - he had honey and has become [floppy] with [drooping eyelids]
    - he's [like a zombie], [vacant] and not reacting to anything
    - his [head lolls] and milk just [dribbles out] of his mouth
    - maybe he's only tired but he's [impossible to wake] and [waxy]
    - he is [in and out] of consciousness in his pram
    - he [didn't flinch] at the heel prick and [lies motionless]
    - he's [completely out of it] and his legs have [gone soft]
    - he [went all loose] in the sling and only [mews faintly]
    - he seems [drugged] and we [can't keep him awake]
    - I lifted him out of the cot and his [arms just dangle], his [eyes won't open] and he isn't even crying
    - he's being ever so good and has slept through three feeds, though he [doesn't stir] when undressed and feels [oddly limp]
    - his [body has become loose] like cloth and he is not taking milk, we are tapping his feet but [no response]
    - he's [like a wet noodle] in his car seat and I [can't get him awake], oh god please tell me what to do
    - maybe it's only a deep nap, but his [head lolls] when I pick him up and [nothing wakes him], not even a diaper change
    - he was hot earlier and now he's a [dead weight] in my arms, [staring through me] and not reacting to my voice
    - he has [no strength at all] since this morning, he makes one tiny moan when I rub his chest and [does not wake]
    - sorry if this is silly, he's gone [pale and droopy] on the play mat and [won't come round] for tickling or his bottle
    - he [all flopy] [wont wake]
    - he [limp] like ragdoll help
    - he [not wakin] 4 feed [no cry]
    - picked him up... [lifeless]... pls
    - he [wont open eyes] [no responce]
    - he went [all limp] and [hardly reacts] to our voices
    - picked him up from his nap and he is [floppy] and [barely opens his eyes]
  brief:
    - my baby [won't wake up]
    - he's gone [floppy]
    - '[baby is limp]'
    - he's [not responding]
    - baby [floppy] and [barely awake]
    - we [can't wake him]
    - he went [completely limp]
    - '[unresponsive baby]'
  clinical:
    - '[floppy infant]'
    - '[lethargic] baby'
    - '[limp], [poorly responsive]'
    - '[acute hypotonia]'
    - '[difficult to rouse], [weak cry], [pale]'
    - '[listless], [poor tone], responds to pain only'
    - carried in [limp] and [ashen], straight to resus
    - '[decreased responsiveness], [absent suck], cool peripheries'
    - '[unresponsive infant]'
    - '[flaccid] baby'
    - '[obtunded]'
    - '[infant lethargy]'
    - '[reduced consciousness]'
    - '[hypotonic], [hyporesponsive]'
    - '[somnolent], no cry with IV start'
    - '[new head lag], [weak suck], ?botulism'
    - '[ragdoll tone], AVPU P'
    - '[stuporous] infant, glucose pending'
    - '[collapsed] baby, [minimal spontaneous movement]'
    - '[unarousable] for feeds, [frog-leg posture]'
    - '[low GCS], [vacant stare], [floppy]'
    - '[ALOC], [loss of tone], resus bay'
    - '[floppy], [drowsy]'
    - '[marked lethargy], [reduced tone], no eye contact'
  extras: [pale skin, cool hands, missed feeds, dry nappy, dribbling]

- name: blue baby or pauses in breathing
  level: EMERGENCY
  system: breathing
  ages: [0.01, 1]
  onset: minutes
  vitals: [severe_hypoxia, tachypnea]
  lay:
    - he [turned blue] around the lips in the middle of a feed
    - he [stopped breathing] in his cot until we rubbed his back
    - his [tongue looks purple] and he is [grunting] with every breath
    - he seems fine now but he went [blue and limp] for about a minute
    - there are [long gaps] in his breathing and he goes [dusky]
    - he [choked on milk] and his [face went grey]
    - he goes [slate blue] and [sweaty] whenever he sucks
    - we had to give him [rescue breaths] after he [went still]
    - his [ribs are sucking in] and his [mouth is bluish]
    - he coughs until he [goes purple] and then [forgets to breathe]
    - the monitor alarmed and we found him [ashen] and [gasping]
    - he has a [blue tinge] all over his face and chest
    - he [isn't breathing] properly and his [lips are blue]
    - his [chest stops moving] for twenty seconds at a time
    - he [quit breathing] and we had to flick his feet
    - his [gums are purple] and he looks [starved of air]
    - we found him [face down and blue] in the crib
    - he [went navy] and silent after spitting up
    - his [breathing keeps stopping] and restarting with a [gasp]
    - the oxygen sock went red and his [skin is greyish]
    - he [changed colour] to a [dark violet] in the car seat
    - he has RSV and keeps [skipping breaths] and [going pale]
    - we did [CPR] on him and he has just started crying
    - he [went stiff] and [couldn't breathe], with [foam] at his nose
    - he has a heart defect and is [much bluer] than usual
    - his [whole body darkened] and he [made no sound]
    - he's pink again now, but he [wasn't breathing] for half a minute
    - his [head bobs] with each breath and his [face is bluish]
    - he was born premature and is having [apnoea attacks] at home
    - he is taking only [occasional gulps] of air and looks [leaden]
    - we had to [blow in his face] to make him [start breathing again]
    - he [goes lilac] round the mouth and tongue whenever he cries
    - he was [smothered] under a blanket and came out [purple]
    - his [breaths are very slow] and [far apart] and he's [white]
    - he went [slate grey] in the car seat and his [chest wasn't moving], I had to blow in his face to start him off
    - he seems peaceful, but I keep counting [gaps in his breathing] of twenty seconds or more and his [mouth looks bluish]
    - his [tongue and lips] are [becoming blue] while taking milk and his body is going loose, please tell what to do
    - I lifted him out of the bassinet and he was [purple] and [limp as a rag], he's only taking the odd gasp
    - he's pinked up again so maybe it's nothing, but he [quit breathing] twice this evening and went [navy round the mouth]
    - he [forgets to breathe] when sleeping, long time nothing, then his [face goes dark] and I must tickle the feet
    - help he's [not breathing right], it stops and starts and he's [turning blue] on the changing mat
    - just a quick question, is it usual for his [lips and gums] to [stay violet] even when he's warm, he's also too sleepy to suck
    - his [lips went blue] and he [quit breathing] for a while
    - he keeps [pausing his breathing] and turning a [grey blue colour]
  brief:
    - my baby is [turning blue]
    - he [stopped breathing]
    - his [lips are blue]
    - baby [not breathing]
    - he keeps [stopping breathing]
    - '[blue lips] and tongue'
    - his [face went blue]
    - baby [blue] and [gasping]
  clinical:
    - '[cyanosis]'
    - '[apneic episode]'
    - '[BRUE], [color change]'
    - '[blue spell]'
    - '[central cyanosis] with feeds, ?congenital heart disease'
    - '[apnoea] at home, needed stimulation, [dusky]'
    - '[grunting], [retractions], [blue lips], on blow-by O2'
    - '[ALTE], went [limp and blue], rescue breaths given'
    - '[apnea]'
    - '[cyanotic episode]'
    - '[blue baby]'
    - '[stopped breathing]'
    - '[tet spell]'
    - '[respiratory pauses]'
    - '[dusky episode]'
    - '[infant respiratory arrest]'
    - '[brief resolved unexplained event], [turned blue]'
    - '[recurrent apnoeas] with bronchiolitis'
    - '[perioral cyanosis], [desats], [head bobbing]'
    - '[hypercyanotic], known tetralogy'
    - '[apparent life-threatening event], bystander CPR'
    - ex-prem, [apneas and bradys]
    - '[agonal breaths], bagged by EMS'
    - '[cyanosed], ?duct dependent lesion'
    - '[apnea], [cyanotic]'
    - witnessed [breathing pauses] with [desats] and [pallor]
  extras: [poor feeding, stuffy nose, sweaty head, cool feet, weak cry]

- name: seriously ill feverish child
  level: EMERGENCY
  system: infection
  ages: [0.25, 5]
  onset: hours
  vitals: [high_fever, tachycardia, tachypnea]
  responsiveness: voice
  lay:
    - he has a [fever] and his [soft spot is bulging]
    - he is [burning hot] with [icy hands] and [blotchy purple skin]
    - he has a [strange high-pitched scream] and [arches his back] and feels [hot]
    - there are [tiny dark spots] on his tummy that do not fade and he has a [temperature]
    - he is [feverish] and so [drowsy] that he does not know us
    - his body is [stiff and jerky] and he has a [high fever]
    - he has a [temperature] and is [grunting] and looks [ashen]
    - the medicine brought his fever down but he is [mottled] and [barely responding]
    - he is [roasting] and just lies there [moaning] with [glazed eyes]
    - the top of his head is [tense and swollen] and he is [hot] and [vomiting]
    - he has chickenpox and is suddenly [grey], [panting] and [hard to wake]
    - he is [hot] and a [bruise-like rash] is spreading under his vest
    - he has a [high fever] and a [stiff neck] and screams at light
    - his [rash doesn't fade] under a glass and he's [boiling]
    - he is [feverish] and has gone [floppy] in my arms
    - he's [very hot] and we [can't wake him] properly
    - he has a [temperature] and his skin looks like [marble]
    - he's [delirious] with [fever] and doesn't recognise his own room
    - he is [scorching] and [fitting] and it isn't stopping
    - he has [red pinpricks] spreading fast and a [soaring temp]
    - I think it's [meningitis], he is [hot] and [rigid]
    - he has a [fever], [blue lips] and [very rapid breathing]
    - he's [shaking violently] with [fever] and his [feet are freezing] and grey
    - he is on chemo and has [spiked a temperature]
    - his [fontanelle is sticking out] and he is [running hot]
    - he has [fever] and [blackish blotches] appearing on his legs
    - he's [burning] and [too weak to stand], with a [thin feeble cry]
    - the doctor suspects [sepsis] and gave him a penicillin injection
    - he's quiet now, but [feverish], [deathly pale] and [staring blankly]
    - he has a [temp], hasn't peed all day and is [listless]
    - his small burn now comes with [fever], a [sunburn-like rash] and [drowsiness]
    - he has sickle cell and a [high fever] and is [very sluggish]
    - he's [hot] with his [head thrown back] and [shrieks when moved]
    - he's never looked this ill, [clammy], [feverish] and [slipping away]
    - he's [roasting hot] and has gone [floppy as a ragdoll], I picked him up from the cot and he barely opened his eyes
    - he has had a [temperature] since lunch and there are some [little purple dots] on his legs that stay when I roll a glass over
    - he is having [high fever] since night and now [not waking properly], not taking milk, only making a weak moaning sound
    - please help, he's [burning up] and doing this [strange shrill scream] with his [neck stiff] and arched, Tylenol did nothing
    - he's probably just worn out from the [fever], but I [can't really rouse him] and his skin has a grey marbled look
    - his [body is like fire] but feet are cold, he is [grunting] with each breath and he does not look at me
    - he's no trouble at all, just lying there [hot] and [limp] with a blank stare, and his lips are a bit bluish
    - he [feels like a furnace], hasn't wet a diaper since yesterday and his [head flops back] when I try to sit him up
    - he [boiling hot] [cant wake him]
    - he [feaver] [blotchy] [hands icy]
    - he [burning]... [weak moaning]... [floppy]
    - his [temp sky hi] [dosnt know me]
    - he [hot] [grey] [gruntin] plz hurry
    - he has a [high temperature] with [marbled skin] and [cannot stay awake]
    - his [fontanelle is sticking up] and he is [feverish] with a [shrill cry]
  brief:
    - he has [fever] and [stiff neck]
    - '[fever] and [purple rash]'
    - he's [hot] and [won't wake]
    - '[fever], [soft spot bulging]'
    - he's [feverish] and [floppy]
    - he has [fever], [rash won't fade]
    - he's [burning up] and [barely responding]
    - '[high fever], [blotchy grey skin]'
  clinical:
    - '[fever], [lethargy]'
    - '[bulging fontanelle]'
    - '[toxic appearing], [febrile]'
    - '[fever], [petechiae]'
    - '[febrile], [mottled], [prolonged cap refill], ?sepsis'
    - '[high pitched cry], [inconsolable], [tense fontanelle]'
    - '[pyrexial], [grunting], [drowsy], peds sepsis alert'
    - '[purpuric rash] with [high temp], cold peripheries'
    - '[pediatric sepsis]'
    - '[meningococcemia]'
    - '[fever], [nonblanching rash]'
    - '[bacterial meningitis]'
    - '[fever], [nuchal rigidity]'
    - '[febrile], [obtunded]'
    - '[ill appearing], [fever]'
    - '[pyrexia], [shut down], [thready pulse]'
    - '[febrile neutropenia], oncology child'
    - '[fever], [opisthotonus], [shrill cry]'
    - '[toxic shock], [erythroderma], [hypotensive]'
    - NICE red, [febrile], [ashen]
    - '[meningism], [photophobia], ceftriaxone given'
    - '[purpura fulminans], PICU called'
    - '[high fever], [poor perfusion], [floppy]'
    - '[fever], [poor perfusion]'
    - '[febrile] and [listless], [ashen], weak continuous cry'
  extras: [vomiting, refusing feeds, cold feet, shivering, irritability]

- name: severely dehydrated baby
  level: EMERGENCY
  system: metabolic
  ages: [0.03, 2]
  onset: days
  vitals: [tachycardia, tachypnea]
  responsiveness: voice
  lay:
    - his [nappy has stayed dry] since yesterday and he is [very sleepy] with [sunken eyes]
    - he has had endless [diarrhea] and is now [too weak to drink]
    - his [soft spot has sunk] and he is [limp] and [dry mouthed]
    - he [vomits every feed] and has become [listless] with [cold hands]
    - his [skin stays pinched] when you lift it and he is [hard to wake]
    - he has [stopped peeing] altogether and looks [grey and hollow]
    - the tummy bug has left him [shrivelled] and [barely moving]
    - he has at last stopped crying but his [eyes are sunken] and he is [floppy]
    - he has [refused all milk] for a day and is [breathing fast] and [drowsy]
    - everything runs straight through him and his [legs are mottled] and he is [dopey]
    - he has [lost lots of weight] and is [too drowsy to suck], with bone dry diapers
    - he is [badly dehydrated], his [tongue is parched] and he [hardly stirs]
    - he is [crying without tears] and is [too weak] to hold his head up
    - he hasn't wet a diaper in a day and is [lethargic]
    - after all the [vomiting] he is [floppy] and his [eyes look hollow]
    - there's a [deep dip] on top of his head and he's [unresponsive]
    - he's [dried out] from the runs and [won't wake] to drink
    - his [skin is wrinkled] and [doughy] and he just lies there
    - he has rotavirus and has gone [limp] and [grey]
    - he [can't keep anything down] and is now [glassy eyed] and [cold]
    - his [lips are split], his [mouth is sticky] and he [barely reacts]
    - he's had twenty [watery poos] and is [like a ragdoll]
    - the pedialyte just dribbles out, he's [too exhausted to swallow]
    - he looks [gaunt] and [shrunken] and his [cry is faint]
    - in this heat he's [stopped weeing] and is [hard to rouse]
    - his [skin tents up] and his [heart is racing]
    - the breastfeeding hasn't worked and he's [skin and bone] and [listless]
    - he has [nonstop diarrhoea] and his [feet are icy] and [blotchy]
    - the doctor says he's [dangerously dehydrated] and [going into shock]
    - he has [puked all night] and is [panting] with [caved-in eyes]
    - he's peaceful enough, but [bone dry] since yesterday and [won't stir]
    - his stomach flu has [drained him] and he [keeps passing out]
    - he's [withered] like a prune and [too feeble to suck]
    - he has [lost so much fluid] that he's [drifting off] and [ashen]
    - he's had the runs for two days and now lies [limp as a rag], crying with [no tears] and refusing the bottle
    - he's being ever so good and quiet after all that vomiting, [hardly wakes] really, and I've not had a [wet nappy] to change since yesterday
    - he passed [loose motions] fifteen times, now [eyes have gone inside] and he is [not sucking] at all
    - his [soft spot is sunken] and his hands are [cold and blotchy], every drop of Pedialyte comes straight back up, please help
    - he is [not making pipi] one whole day, mouth is dry like paper and he [cannot hold head] up like before
    - he's probably just worn out from the tummy bug, but his [skin stays pinched] and he [doesn't stir] when I change him
    - his diapers have been [bone dry] for eighteen hours and he just [stares and whimpers], the milk dribbles out because he won't swallow
    - he has finally stopped being sick so I thought I'd check in, he's rather [floppy and grey] with [hollow eyes] and sleeps through feeds
    - after all the sickness he has [hollow eyes], [dry nappies] and [keeps nodding off]
    - he is [dried out] from the runs and lies there [limp] and [cold]
  brief:
    - he's [too weak to drink]
    - '[no wet nappies], [very drowsy]'
    - he has [diarrhea] and is [limp]
    - '[sunken eyes], [barely awake]'
    - he's [badly dehydrated] and [floppy]
    - he's [not peeing], [hard to wake]
    - he [keeps vomiting], now [barely responding]
    - '[dry diapers] all day, [listless]'
  clinical:
    - '[severe dehydration]'
    - '[dehydrated], [lethargic]'
    - '[sunken fontanelle], [listless]'
    - '[hypovolemic] infant'
    - D&V, [anuric] since yesterday, [drowsy], [CRT prolonged]
    - '[poor skin turgor], [sunken eyes], [weak pulses]'
    - gastro, [unable to drink], [mottled], needs bolus
    - '[major weight loss], [dry diapers], [difficult to rouse]'
    - '[hypovolaemic shock]'
    - '[hypernatremic dehydration]'
    - '[gastroenteritis], [obtunded]'
    - '[severe volume depletion]'
    - '[diarrhea], [lethargy], [anuria]'
    - '[depressed fontanel], [drowsy]'
    - '[skin tenting], [tearless], [somnolent]'
    - AGE, [15 percent dehydrated], IO placed
    - '[intractable vomiting], [shocked], [cold extremities]'
    - '[parched mucosa], [thready pulse], [limp]'
    - rotavirus, [cap refill 5s], [listless]
    - '[acidotic breathing], [sunken orbits], profuse stools'
    - '[oliguric], [poorly perfused], failed ORS'
    - '[circulatory collapse] from D&V'
    - '[dehydration], [floppy]'
    - '[profuse diarrhoea], [cold peripheries], [lethargy], no tears'
  extras: [dry lips, loose stools, vomiting, pale skin, sore bottom]

- name: baby feeding poorly
  level: URGENT
  system: general
  ages: [0.1, 1]
  onset: days
  lay:
    - he is taking only [half his bottles] and has [fewer wet nappies], though he is alert
    - he keeps [pulling off the breast] and is [losing weight]
    - he [vomits forcefully] after every feed and then acts starving
    - his [milk intake has halved] and his [pee is dark]
    - he is awake and looking around but has [refused three feeds] in a row
    - the health visitor says his [weight has dropped] and wants him seen today
    - his nose is so blocked that he [struggles to feed] and his [diapers are lighter]
    - he takes [an ounce then stops] and his [lips are dry]
    - his formula [shoots across the room] and he is [getting thinner]
    - he has [gone off his milk] and is [weeing less], no fever
    - he has [mouth sores] and is [drinking very little], but still has tears
    - he is [nursing poorly] and there are [orange crystals] in his nappy
    - he [isn't eating well] and has [wet fewer diapers], but he's wide awake
    - he [won't take his bottle] today, though he looks around normally
    - he [won't latch] and has [missed several feeds]
    - he [turns his head away] from milk and his [nappies are drier]
    - he [isn't gaining weight] and [feeds for only seconds]
    - he [throws up most feeds] and seems [hungry and thinner]
    - he has [lost interest in nursing] and his [urine smells strong]
    - he [clamps his mouth shut] and has had a third of his usual
    - his [appetite has dropped] sharply and he's had just two wees
    - he [arches and screams] at the teat and is [barely drinking]
    - he has [fallen off his centile] and is [leaving most bottles]
    - we're syringing milk in because he [won't suck for long], he's bright though
    - the lactation consultant says he's [not getting enough] and needs seeing today
    - his tongue tie means he's [hardly feeding] and the [scale is dropping]
    - he [spews like a fountain] after each bottle but stays alert
    - he is on a [nursing strike] and his [mouth seems tacky]
    - he [tires halfway through feeds] and his [clothes are looser], colour is normal
    - since his cold he's [drinking half as much], still smiling at times
    - he [gags and pushes away] every formula and is [peeing less often]
    - his thrush is so sore that he's [skipping feeds] all day
    - his [feeding tube came out] and he [takes little by mouth]
    - he's [off the boob] since last night and [slightly dehydrated], not floppy
    - he usually drains his bottle but since yesterday he [stops after an ounce], he's looking around but his [nappies are lighter]
    - he latches for a minute then [turns away fussing], it's been like that all day and I've changed only [two damp diapers]
    - he is [not taking feed] properly since last night and [urine is less], though he is awake and looking at us
    - his nose is so bunged up he [gives up on feeds] halfway, that's five in a row, though his colour is good
    - he has [dropped weight] again at the clinic and today he's [barely interested in milk], but he still kicks and smiles
    - he [drinks very few milk] from two days, I tried spoon and other bottle, he is awake but [pipi is less]
    - he's got white patches in his mouth and [cries at the teat], so he's managed [a third of normal] since breakfast
    - he has [skipped three feeds] today and just [clamps his mouth shut], he isn't floppy or hot but it's not like him
    - he is bright eyed but [feeding much less] with [drier nappies] than usual
    - he [pushes the bottle away] at most feeds and has [lost weight]
  brief:
    - my baby is [feeding poorly]
    - he's [refusing his bottles]
    - baby [not feeding well]
    - he [vomits every feed]
    - '[feeding less], [fewer wet diapers]'
    - he's only taking [half his milk]
    - he's [barely feeding] but alert
    - baby [off feeds], [losing weight]
  clinical:
    - '[poor feeding]'
    - '[decreased PO intake]'
    - '[failure to thrive]'
    - '[projectile vomiting]'
    - '[feeds halved], [fewer wet diapers], alert, afebrile'
    - '[weight loss], [poor latch], sent by pediatrician'
    - '[forceful emesis] post feeds, hungry, ?pyloric stenosis'
    - '[bottle refusal], [mild dehydration], good tone'
    - '[feeding difficulty]'
    - '[reduced oral intake]'
    - '[faltering growth]'
    - '[FTT]'
    - '[feed refusal]'
    - '[poor weight gain]'
    - '[not feeding], alert'
    - '[breast refusal], [decreased UOP]'
    - '[intake under 50%], active, fontanelle flat'
    - '[nonbilious vomiting] every feed, vigorous'
    - '[dropping percentiles], [inadequate milk transfer]'
    - '[oral aversion], [concentrated urine], well perfused'
    - '[GERD], [refusing formula], [weight down]'
    - '[NG tube dislodged], [poor PO]'
    - '[ankyloglossia], [underfeeding], [urate crystals]'
    - '[off feeds], tears present, for fluid trial'
    - '[reduced feeds], alert'
    - '[feeding difficulty] with [low UOP], pink and active'
  extras: [fussiness, hiccups, stuffy nose, fewer stools, short naps]

- name: baby who will not stop crying
  level: URGENT
  system: general
  ages: [0.1, 1.5]
  onset: hours
  lay:
    - he has been [crying nonstop] and nothing we do settles him
    - he is [screaming] as if [in pain] and we cannot find why, no fever
    - feeding, rocking and a drive all failed and he is still [howling]
    - he is normally so placid but today he is [inconsolable]
    - he [cries harder] whenever he is picked up or changed
    - he has [a hair wound tight] round a [swollen toe] and is [wailing]
    - he is pink and alert but has [screamed himself hoarse]
    - this is not his usual colic, he is [bawling without a break]
    - he is [extremely fussy] and [too upset to feed]
    - he woke up [shrieking] and has [kept crying] ever since
    - he [cannot be soothed] by anyone and has skipped all his naps
    - he is [red faced] and [sobbing constantly] like something hurts
    - he [won't stop crying] and we have tried everything
    - he has been [screaming for hours], which is not like him
    - he's fed, dry and burped but still [crying his eyes out]
    - he is [hysterical] and [won't calm down] for anyone
    - he has [cried all night] without a pause, no temperature
    - he's [screaming blue murder] and cuddles make no difference
    - he [spits out the pacifier] and [keeps on yelling]
    - he is [beside himself] and we can't see what hurts
    - swaddling and white noise do nothing for his [relentless crying]
    - he's been [roaring] since his jabs this morning and [won't settle]
    - he is [unusually irritable] and [cries whenever he's awake]
    - he [rubs one eye] and has been [squalling] all afternoon
    - a [thread is wrapped] round his finger and he's [screeching]
    - he [clenches his fists] and [hollers endlessly], far beyond his normal fussing
    - the sitter says he has been [distraught] the entire day
    - he [sounds in agony] and [won't be put down], his colour's good
    - gripe water and gas drops haven't touched his [constant wailing]
    - he dozes a minute then [wakes screaming] again, over and over
    - he is [so worked up] that he [won't sleep or nurse]
    - he's [crying his head off] and it's been four hours straight
    - he is [terribly distressed] and [impossible to comfort], no fall or rash
    - he's [fretful] and [whimpering continuously], as though something is sore
    - he's been [howling for four hours] and we've tried the car, the bath, a feed and the sling, his colour is normal and he's not hot
    - he usually settles in minutes but has [bawled since lunchtime] and [pulls his knees up], he took a little milk and hasn't been sick
    - he is [crying continuously] from evening, we gave gripe water and did oil massage but no relief, no fever is there
    - I've checked his diaper, his toes and his gums and can't work out why he's been [shrieking all afternoon], it's so unlike him
    - he [cry and cry] five hours already, not in arms and not in bed he is calm, he is awake and breathing good
    - his [wailing] has gone on most of the night with [barely a break], he looks at us and sucks briefly then starts up again
    - he's been [inconsolable] since I collected him from the childminder, red in the face and [refusing his nap], and paracetamol did nothing
    - we're at our wits' end, he's been [roaring the house down] for hours as though [something hurts], no rash and his nappies are wet
    - we have tried everything and he just [keeps on screaming]
    - he has [cried and cried] and is [impossible to comfort], which is unlike him
  brief:
    - my baby [won't stop crying]
    - he's been [crying for hours]
    - '[nonstop crying]'
    - he [keeps screaming], nothing helps
    - baby [screaming all day]
    - he [can't be comforted] at all
    - he [hasn't stopped crying] since morning
    - '[constant crying], won''t settle'
  clinical:
    - '[inconsolable crying]'
    - '[excessive crying]'
    - '[irritable] infant, afebrile'
    - '[hair tourniquet]'
    - '[persistent crying], no cause found, good color'
    - '[unsettled], [screaming], abdo soft, fontanelle flat'
    - '[very fussy], [difficult to console], no known trauma'
    - '[acute crying], appears [in pain], normal tone'
    - '[crying infant], unconsolable'
    - '[incessant crying]'
    - '[unexplained irritability]'
    - '[prolonged crying]'
    - '[screaming episodes]'
    - '[unsettled baby]'
    - '[won''t stop crying]'
    - '[acute fussiness]'
    - '[crying] x5h, afebrile, exam unrevealing'
    - '[distressed infant], not soothed by feeding'
    - '[toe tourniquet], [crying], digit perfused'
    - '[continuous crying] post vaccination, alert'
    - '[fractious], [not settling], ?corneal abrasion'
    - '[pain cry], new, feeds interrupted'
    - '[unsoothable], differs from usual colic'
    - '[high FLACC score], source unclear, pink'
    - '[crying nonstop]'
    - '[inconsolable] per caregiver, alert, no fever or rash'
  extras: [red face, wind, hiccups, missed naps, clenched fists]

- name: jaundice in a baby
  level: URGENT
  system: metabolic
  ages: [0.008, 0.06]
  onset: days
  lay:
    - his [skin has turned yellow] right down to his legs, though he wakes for feeds
    - the [whites of his eyes] look [more yellow] each day
    - the midwife says his [jaundice] needs a blood test today
    - he looks [orange] in daylight and is [feeding slowly]
    - the clinic rang to say his [bilirubin is up] and he may need the lights
    - he is [yellow] and his [poo is chalky pale]
    - he had light treatment in hospital and the [yellow colour is back]
    - he has a [deepening golden tinge] on his chest and tummy
    - he is alert but [jaundiced] and his [wee is dark]
    - even his [palms look yellow] now, he is still nursing
    - his [jaundice is spreading] and he has [lost some weight]
    - the skin meter gave a [high jaundice reading] at his check
    - he is [looking yellow] since we brought him home
    - his [face is yellowish] and it's creeping down his body
    - he has a [lemon tint] to his [eyeballs]
    - when I press his nose the [skin shows yellow]
    - his [heel prick] came back [high for jaundice]
    - he looks like he has a [suntan] and his [eyes are yellowing]
    - he's the [colour of mustard] but wakes and sucks well
    - the pediatrician wants his [rising bili] rechecked this afternoon
    - his [gums look yellow] and so do the [soles of his feet]
    - putting him by the window hasn't helped his [yellowness]
    - the bili blanket isn't working and he's [more jaundiced]
    - he has gone [pumpkin colored] and takes longer over bottles
    - his [complexion is sallow] and [amber], though he cries strongly
    - he had a big birth bruise and is now [turning yellow]
    - his blood group clashed at birth and his [jaundice is deepening]
    - he's [still yellow] and his [stools are clay colored]
    - he looks [like a Simpson], [yellow all over], but is alert
    - we were told he needs [phototherapy] for his [yellow skin]
    - his [arms and belly] have a [banana hue] today
    - he's breastfed and [getting yellower], with fewer dirty diapers
    - he was born a little early and has a [yellow cast], no fever
    - his [jaundice levels] are near the treatment line, the nurse says
    - he looked tanned when we brought him home but by the window today he's [properly yellow] to the tummy, still latching well
    - his [eyes look lemony] and the [colour is spreading] down his chest, he's waking by himself and having wet nappies
    - he is looking [yellowish like turmeric] on face and body since yesterday, we kept him in morning sunlight, he is taking feeds
    - he's gotten [more orange] since we left the hospital, when I press his thigh it [looks golden], but he nurses okay
    - his midwife said to ring if the [yellow tinge] reached his arms and legs, and this morning it has, he's alert though
    - he is newborn and his [skin becomes yellow] more every day, also the [eyes], he drinks milk and cries strong
    - he's gone a sort of [custard colour] and his [poos are pale], although he's bright enough and finishing his bottles
    - his photos from two days ago look pink and now he's [mustard all over], a bit slower feeding but easy to rouse
    - he is getting [yellower] all over but cries and sucks well
    - his face and belly have gone [mustard yellow] since we came home
  brief:
    - my baby [looks yellow]
    - his [skin is yellow]
    - '[newborn jaundice]'
    - his [eyes are yellow]
    - he has [jaundice]
    - baby [turning yellow]
    - he's getting [more yellow]
    - '[yellow skin] and eyes'
  clinical:
    - '[neonatal jaundice]'
    - '[hyperbilirubinemia]'
    - '[jaundiced], alert'
    - '[elevated bili]'
    - '[TcB high], sent for serum level, feeding ok'
    - '[icteric] to thighs, good tone, afebrile'
    - '[rebound jaundice] post phototherapy, waking for feeds'
    - '[yellow sclera], [pale stools], referred by midwife'
    - '[newborn jaundice]'
    - '[yellow skin]'
    - '[icterus neonatorum]'
    - '[scleral icterus]'
    - '[raised bilirubin]'
    - '[prolonged jaundice]'
    - '[hyperbili]'
    - '[NNJ]'
    - '[SBR above treatment line], vigorous'
    - '[TSB rising], for phototherapy'
    - '[breastfeeding jaundice], rousable, normal cry'
    - ABO incompatibility, Coombs positive, [jaundiced]
    - '[conjugated hyperbilirubinaemia], [acholic stools]'
    - '[yellow discoloration] Kramer zone 4'
    - cephalohematoma, [worsening jaundice], sucking well
    - G6PD, [visible icterus], same-day level
    - '[worsening jaundice]'
    - '[SBR raised], ?needs phototherapy, vigorous cry'
  extras: [hiccups, dry skin, slow feeds, mild fussiness, spitting up]

- name: teething
  level: ROUTINE
  system: dental
  ages: [0.35, 2.5]
  onset: days
  lay:
    - he is [drooling] and [chewing on everything], I think a tooth is coming
    - he has [one red cheek] and [sore gums] but feeds well
    - he is [teething] and we would like to know which gel is safe
    - his [molars are coming through] and he is [grumpy] at bedtime
    - it is a nightmare, he [gnaws his fists] and [soaks his bibs] all day
    - there is a [white bump] on his gum where a tooth is about to break
    - he is [cutting a tooth] and calms down with a cold ring
    - he is [a bit grizzly] with [puffy gums] and no temperature
    - he keeps [rubbing his gums] and [dribbling] but plays happily
    - his [new teeth] are [waking him] at night and a cuddle settles him
    - he [bites the spoon] and has a [dribble rash] on his chin
    - he has a small [bluish blister] over an [erupting tooth] and is cheerful
    - his [first tooth] is poking through and he's [a little cranky]
    - he is [slobbering] and [chomping on his toys], otherwise happy
    - I can feel a [sharp edge] under his gum
    - he [puts everything in] his mouth and his [gums look red]
    - he's [getting his teeth] and wants to be carried more
    - his [bottom teeth are sprouting] and he [nips while nursing]
    - a frozen washcloth soothes his [achy gums] straight away
    - he is [gumming the crib rail] and has no fever
    - his [canines are breaking through] and naps are shorter
    - he has [teething pain] and we'd like the calpol dose
    - he [pulls his ear] on the side where a [tooth is emerging]
    - he has [flushed cheeks] and [extra saliva] with a tooth on the way
    - he won't let go of his [teether] and is eating normally
    - these [toothy pegs coming in] are hell, though he's laughing now
    - his [gum is lumpy] where the next tooth is due
    - he [sucks his fingers] and [whines a bit] as his teeth move
    - we wonder if amber necklaces or powders help [teething]
    - he prefers cold yoghurt while his [back teeth push up]
    - his [milk teeth are arriving] and his [poos are looser], he's well
    - he [chews my knuckle] for relief and then smiles
    - his [eye teeth] are due and he's [mildly irritable] but easily distracted
    - he has a [tiny tooth bud] showing and a [wet chin] all day
    - he's soaking six bibs a day with [dribble] and [gnawing the remote], and I can feel a sharp little edge on his gum
    - his [bottom gum is bumpy] and he's a bit [grizzly] at bedtime, but a chilled ring settles him and he takes all his bottles
    - I'm a nervous wreck over his [rosy cheeks] and [fist chewing], though he has no fever and is giggling in his bouncer
    - he is [biting all his toys] and [saliva is coming] constantly, one white point is showing in front, feeding and playing are normal
    - he's [cutting a molar] and is a little [cranky] at daycare, still eating his snacks and making plenty of wet diapers
    - he screamed blue murder when I took away the spoon he was [chomping on], his [gums look puffy] but he's all smiles now
    - he keeps [rubbing his gums] on my shoulder and woke twice last night, bright as a button today, which gel can I use
    - I read about meningitis and scared myself, but he's alert with no rash or temperature, just [slobbery] with a [tooth poking through]
    - he is [cranky] from [teething] but drinking as normal
    - his front [teeth are poking through] and he is [slobbering] a lot
  brief:
    - he's [teething]
    - '[teething baby]'
    - he has a [tooth coming]
    - his [gums are sore]
    - '[drooling] and [chewing toys]'
    - '[teething pain]'
    - he's [cutting a tooth]
    - his [teeth are coming in]
  clinical:
    - '[teething]'
    - '[tooth eruption]'
    - '[sore gums], playful'
    - '[teething] advice'
    - '[drooling], [chewing hands], afebrile, feeding well'
    - '[mildly fussy], [erupting incisors], easily consoled'
    - '[swollen gums] over molars, well hydrated'
    - '[eruption cyst] lower gum, happy, no distress'
    - '[teething syndrome]'
    - '[primary dentition erupting]'
    - '[cutting teeth]'
    - '[gum irritation], infant'
    - '[teething pain]'
    - '[eruption hematoma]'
    - '[first tooth] concerns'
    - '[deciduous eruption], apyrexial, settles with cuddles'
    - '[hypersalivation], [mouthing objects], swallowing normally'
    - '[gingival tenderness] over emerging canine'
    - '[flushed cheek], [gnawing], TMs clear'
    - '[teething], analgesia dosing query'
    - '[odontiasis], thriving'
    - '[tooth buds] palpable, [night waking], content'
    - '[dribbling], [biting toys], usual intake'
    - '[teething discomfort]'
    - '[cutting teeth], [red cheeks], normal wet diapers'
  extras: [dribbling, flushed cheek, clinginess, broken sleep, ear rubbing]

- name: nappy rash and other minor baby rashes
  level: ROUTINE
  system: skin
  ages: [0.1, 2.5]
  onset: days
  lay:
    - he has a [red bottom] under his nappy but is happy in himself
    - his [diaper rash] is not clearing with the zinc cream
    - his bum looks [horribly raw], like it is on fire, yet he is smiling and feeding
    - he has [pink spots] in the [creases of his groin] and no fever
    - there are [greasy yellow flakes] all over his scalp
    - he got a [sore chafed patch] after we switched wipes
    - he has [nappy rash] and [fusses at changes] only
    - he has [little milk spots] across his nose and cheeks
    - his [cradle cap] keeps coming back after we oil it
    - he has a [shiny red rash] where the diaper sits, maybe yeast
    - his neck folds are [red and damp] from dribble, he is thriving
    - he has [white patches] on his tongue like [thrush] and takes his bottles fine
    - his [butt is red] from sitting in a wet diaper
    - he has a [sore bum] after some loose poos, otherwise cheerful
    - sudocrem hasn't cleared the [redness between his legs]
    - he has [prickly heat] on his back from being overdressed
    - there are [tiny white pimples] on his face and he's feeding great
    - he has [crusty scales] in his eyebrows and hair
    - the new brand of pampers gave him a [rash on his thighs]
    - he has [dry rough patches] on his cheeks that don't bother him
    - his [armpit creases are pink] and a bit moist
    - he has a [drool rash] where his pacifier sits
    - his [tush is irritated] and desitin only helps a little
    - he has a [yeast rash] round his privates and no temperature
    - his [skin is peeling] slightly at the wrists and ankles, he's content
    - he has [mild eczema] behind his knees and sleeps well
    - there's a [red line] where the elastic rubs his waist
    - his [bottom looks scalded], like a baboon's, but he's gurgling away
    - he has [hormone spots] on his forehead that come and go
    - cloth nappies have left his [buttocks chapped]
    - he has a [stork mark] on his nape we'd like looked at
    - new laundry powder gave him [faint bumps] that fade when pressed
    - he has a [pink ring] round his bum hole since starting fruit
    - his scalp has [dandruff-like flaking] and he's otherwise perfect
    - he's got a [pink sore patch] where the nappy rubs since we swapped wipes, and he's feeding and giggling as usual
    - his cheeks have [tiny white bumps] and I panicked about meningitis, but there's no fever and he's smiling and guzzling milk
    - he has [prickly heat] in the neck folds due to summer, he is active and taking feeds nicely
    - his scalp has [greasy yellow flakes] that baby oil hasn't shifted, they don't seem to bother him one bit
    - he came home from daycare with a [chafed butt], no blisters or broken skin, and he's busy emptying the toy box
    - I feel like the worst parent alive, his [bum is a bit red] after a long car trip, though he's cheerful and sleeping well
    - he has [small rash on chin] from so much saliva with new teeth, he eats good and has no temperature
    - his [dry patches] behind the knees look dreadful to me after a bath, but they fade with moisturiser and he's full of beans
    - the skin on his buttocks is [red and irritated] from wet nappies
    - he needs a better cream for a [mild diaper rash], he is otherwise well
  brief:
    - he has [diaper rash]
    - '[nappy rash]'
    - his [bottom is red]
    - he has [cradle cap]
    - '[baby acne]'
    - he's got a [dribble rash]
    - he has a [little nappy rash]
    - '[mild diaper rash]'
  clinical:
    - '[diaper rash]'
    - '[nappy rash]'
    - '[cradle cap]'
    - '[diaper dermatitis]'
    - '[perineal erythema] with [satellite spots], afebrile, well'
    - '[oral thrush], feeding normally, gaining weight'
    - '[baby acne] to cheeks, content, no fever'
    - '[excoriated buttocks], barrier cream tried, playful'
    - '[napkin dermatitis]'
    - '[candidal diaper rash]'
    - '[milia]'
    - '[infantile seborrhea]'
    - '[infantile eczema], mild'
    - '[erythema toxicum], well baby'
    - '[neck fold intertrigo], no cellulitis'
    - '[irritant rash] nappy area, thriving'
    - '[perianal redness] from wipes, comfortable'
    - '[neonatal cephalic pustulosis], afebrile'
    - '[seborrhoeic scalp scale], emollient advice'
    - '[monilial rash] groin, requests nystatin'
    - '[chafing] inner thighs, skin intact'
    - '[candidal nappy rash]'
    - '[redness] to diaper area, skin intact, thriving'
  extras: [dry skin, mild fussiness, dribbling, wriggling, flaky patches]

- name: head lice or threadworms
  level: ROUTINE
  system: skin
  ages: [3, 12]
  onset: days
  lay:
    - he keeps [scratching his head] and we found [nits] behind his ears
    - school sent him home because of [head lice]
    - he is [crawling with lice], it is a total disaster, please help
    - there are [tiny white eggs] stuck to his hair
    - he has an [itchy bottom] at night and we saw [little white threads]
    - the shampoo did not work and he still has [live lice]
    - we spotted [worms] wriggling in his poo, he is perfectly well
    - he came back from camp with an [itchy scalp] and [bugs in his hair]
    - he has [pinworms] and the whole house needs treating
    - combing turned up [small brown insects] on his scalp
    - he keeps [scratching his backside] in bed and [threadworms] are going round
    - he has [itchy bumps] at the nape of his neck and his class has [nits]
    - he has [lice] again after a sleepover
    - I saw [something crawling] in his hair at bath time
    - his [head is itchy] and a letter about nits came home
    - the barber spotted [louse eggs] and wouldn't cut his hair
    - he has [cooties] on his scalp and we need a treatment
    - there are [specks like sesame] glued to his hair shafts
    - he says his [bum tickles] at bedtime and we saw [wrigglers]
    - we found [tiny worms] in his underpants this morning
    - his stool has [moving cotton-like bits] and he feels fine
    - he [digs at his butt] at night and the [tape test] was positive
    - he needs a [nit check] before he's allowed back in class
    - he's [infested] with [head bugs], I'm horrified, he couldn't care less
    - hedrin and wet combing haven't got rid of his [nits]
    - he needs a second dose of [worm medicine] for [pinworm]
    - a [louse] dropped onto his pillow and he's [scratching]
    - his [anus itches] and a torch showed [thin white worms]
    - he shared a hat and caught [creepy crawlies] in his curls
    - we think he has [super lice] because nix did nothing
    - he [fidgets in bed] with an [itchy back passage], probably worms
    - there are [empty egg cases] along his hairline
    - he needs [deworming] after we saw [threads on the wipe]
    - the school nurse found [little critters] near his crown
    - he came back from a sleepover with an [itchy scalp] and I combed out a few [tiny brown crawlers] in the bath
    - he's forever [scratching his bottom] at bedtime and I spotted something like [white cotton threads] in his poo, he's eating well
    - he is having [lice in the hair] from school, we applied oil and used the fine comb but some eggs are still there
    - I am absolutely horrified, he has [little worms] wriggling round his bum, though he's happy as anything and bouncing on the trampoline
    - his class had a letter about [nits] and sure enough he's got [specks stuck] to the hair at his nape, which lotion is best
    - he has [small insects] walking in his hairs and [scratches] when watching cartoon, no wound, he plays and sleeps normal
    - he's got [bugs in his hair] again after summer camp and I'm losing my mind, no sores or fever, he couldn't care less
    - I'm scared these [pinworms] are eating him alive, but he only has an [itchy butt] at night, no belly pain and a great appetite
    - he caught [lice] at a sleepover and his [head itches]
    - he has [tiny worms] round his bum and it [itches] at bedtime
  brief:
    - he has [head lice]
    - '[nits]'
    - he has [pinworms]
    - '[worms] in his poo'
    - he's got an [itchy bottom]
    - his [scalp is itchy]
    - he's caught [nits] again
    - '[lice] in his hair'
  clinical:
    - '[head lice]'
    - '[pediculosis]'
    - '[pinworms]'
    - '[nits]'
    - '[itchy scalp], [live lice] seen, otherwise well'
    - '[nocturnal perianal itch], ?threadworm, no abdo pain'
    - '[lice] persisting after permethrin, needs alternative'
    - '[worms in stool], eating well, requests mebendazole'
    - '[pediculosis capitis]'
    - '[pruritus ani], ?worms'
    - '[scalp itching], [nits]'
    - '[lice check]'
    - '[Enterobius vermicularis]'
    - '[tape test positive], well child'
    - '[ova on hair shafts], no impetigo'
    - '[recurrent headlice], dimeticone failed'
    - '[anal itching] nightly, household pinworm contact'
    - '[oxyuriasis], needs pyrantel'
    - '[louse seen], school clearance required'
    - '[occipital excoriations], [viable nits]'
    - '[deworming] request, no vomiting'
    - '[threadworms]'
    - '[scalp pruritus] with [nits], sent from school'
  extras: [scratch marks, restless sleep, fidgeting, mild irritability, embarrassment]

- name: everyday worries about a thriving baby
  level: ROUTINE
  system: general
  ages: [0.06, 0.8]
  onset: weeks
  lay:
    - he [spits up] a little after feeds but is gaining weight nicely
    - he has [colic] every evening and is happy the rest of the day
    - he [brings up milk] by the gallon, it seems, then grins and feeds again
    - he is [very windy] and settles once he has burped
    - he only [poos every few days] but it is soft and he is content
    - he gets [hiccups] after nearly every bottle and does not mind
    - we want advice on [changing formula] as he is a bit [gassy]
    - he [wakes often] at night, feeds well and goes back off
    - his [belly button pokes out] when he cries and goes back in softly
    - he has a [flat spot] on the back of his head and is smiling and alert
    - his [poo is green] sometimes, with plenty of wet diapers
    - he is [fussy with solids] but takes all his milk
    - he [possets] onto my shoulder after bottles and is getting chubby
    - he [farts a lot] and seems pleased afterwards
    - he [strains and goes red] to poop but it comes out soft
    - he is [cluster feeding] in the evenings and growing fast
    - he only [catnaps] and we'd like help with sleep training
    - we're wondering when to [start weaning] him onto purees
    - he [sneezes often] but has no cold and feeds beautifully
    - his [tummy gurgles] loudly during feeds and he's contented
    - he has a [witching hour] at dusk, then settles with rocking
    - his [stools are seedy] and mustard coloured, is that normal
    - he [startles] at loud noises and drifts back to sleep
    - he is [losing his hair] at the back where he lies
    - he [prefers one breast] but has heaps of wet nappies
    - we'd like him [weighed] and to ask about [vitamin D drops]
    - he [hates tummy time] but kicks and coos on his back
    - he has a [sucking blister] on his lip and nurses well
    - he is [hard to burp] and gets a little [trapped wind]
    - he [never sleeps], we're dying here, yet he's beaming and piling on pounds
    - he has an [outie] that's soft and doesn't trouble him
    - he sounds [snuffly] lying down but is pink and guzzles his milk
    - he [isn't rolling yet], although he grabs toys and laughs
    - we're unsure [how many ounces] to offer, he drains every bottle
    - he gets [hiccups] after nearly every bottle and seems not to mind at all, he's already outgrowing his sleepsuits
    - he has [yellow flaky crust] on his scalp that olive oil hasn't budged, otherwise he's all smiles and feeding well
    - he goes [red and grunts] when he poops and I'm a nervous wreck, but it comes out soft and he's chubby and cheerful
    - he is bringing [little curdled milk] while burping, weight gain is good and he is wetting seven or eight nappies daily
    - he [only catnaps] for half an hour and I'm losing my mind, though he nurses like a champ and coos all day
    - he makes [much saliva] and [chews his fist] all the time, no fever, he drinks good and laughs in the bath
    - he [startles in his sleep] when the door bangs and I feared fits, but he settles at once and the health visitor says he's thriving
    - he has a sprinkling of [tiny white spots] across his nose, feeds greedily and is bright as a button, should I put anything on them
    - he [possets] small mouthfuls and is chubby and cheerful
    - he has [trapped wind] after nursing and a back rub sorts it out
  brief:
    - he [spits up] a little
    - '[baby hiccups]'
    - my baby is [gassy]
    - he has [mild colic]
    - '[spitting up], feeding well'
    - he [won't nap], otherwise happy
    - he gets [wind] after feeds
    - '[mild reflux], happy baby'
  clinical:
    - '[spitting up], thriving'
    - '[infant colic]'
    - '[feeding advice]'
    - '[gassy] baby'
    - '[mild reflux], good weight gain, no distress'
    - '[evening fussiness], consolable, feeding well, afebrile'
    - '[infrequent soft stools], breastfed, abdo soft'
    - '[formula question], normal wet diapers, well appearing'
    - '[well baby check]'
    - '[physiologic reflux]'
    - '[weaning advice]'
    - '[parental reassurance]'
    - '[weight check], gaining'
    - '[positional plagiocephaly]'
    - '[happy spitter], tracking centiles'
    - '[reducible umbilical hernia], nontender'
    - '[sleep regression], normal exam'
    - '[cluster feeding], above birth weight'
    - '[stool color question], green, thriving'
    - '[breastfeeding support], good output'
    - '[flatulence], settles after winding'
    - '[normal newborn behaviour], first-time caregiver queries'
    - '[possetting], well'
    - '[small spit ups] after feeds, happy, growing normally'
  extras: [hiccups, burping, dribbling, short naps, squirming]

- name: mild childhood virus with spots
  level: ROUTINE
  system: infection
  ages: [1, 10]
  onset: days
  vitals: [low_fever]
  lay:
    - he has [chickenpox] and is [itchy] but eating and playing
    - he has [little blisters] on his hands and feet and is drinking well
    - he is [covered in spots], it looks like the plague, but he is dancing about
    - he has [bright red cheeks] as if slapped and a [lacy rash], he is cheerful
    - his fever has gone and now he has a [pink rash] that fades when pressed
    - there is [hand foot and mouth] at daycare and he has [a few spots]
    - his [pox are scabbing over] and we want to know when he can go back
    - he has [faint pink dots] on his tummy after a cold and is full of energy
    - he keeps [scratching his chickenpox] and we need something for the itch
    - he has a [mild viral rash] and [sniffles] and is acting like himself
    - he has crops of [itchy water blisters] and is happily munching toast
    - he came out in [light spots] that vanish under a glass, he is lively
    - he has [red spots] that fade when pushed and he's playing normally
    - he caught [chicken pox] from a classmate and is in good spirits
    - he has [slapped cheek] and otherwise seems completely well
    - he [broke out in dots] after a virus but is eating fine
    - he has [coxsackie] with [bumps round his mouth], gulping milkshakes happily
    - calamine and oat baths are easing his [pox], he's bouncing around
    - he has a [fine pink rash] on his trunk and no fever now
    - daycare says it's [roseola] and he's back to his cheeky self
    - he has [pearly little bumps] with dimples that don't bother him
    - he's [spotty all over] yet racing about on his bike
    - his [blisters have crusted] and he needs a note for school
    - he has [spots on his soles] and bottom and is running around
    - his [fingertips are peeling] after hand foot and mouth, he's well
    - he looks like a [dot-to-dot puzzle] but is singing and snacking
    - he has a [blotchy rash] that whitens on pressing and a [runny nose]
    - his [net-like rash] shows after baths since he had parvo, he's lively
    - he got a [few pink speckles] a week after his vaccine, happy enough
    - he has [varicella] with just a dozen spots and a great appetite
    - a [rash is going round] preschool and he has it mildly
    - he has [flat rosy patches] after a sniffle, passes the tumbler test
    - his [molluscum] has spread to his armpit, no pain
    - he has [tiny itchy pimples] turning to scabs and is busy with lego
    - he's got a crop of [itchy spots] like half his class, some are scabbing over and he's happily doing jigsaws
    - his [cheeks look slapped] and there's a [lacy pink rash] on his arms, but he's scooting round the garden as usual
    - I was frightened to death by the [pink dots] on his tummy, but the rash fades under a glass and he's eating like a horse
    - he has got [small water boils] on palms and soles from playschool, he is active and taking curd rice nicely
    - he had a temperature earlier this week, that's gone, and now he has a [faint speckly rash] and is back to his cheeky self
    - he looks like he's got the plague with all these [crusty pox], but no fever now and he's begging to go to the playground
    - he has [some red points] on the back like other kids in kindergarten, he [scratches a little] but plays and sleeps good
    - daycare sent him home with [a few bumps] around his mouth and toes, he's slurping popsicles and dancing in the kitchen
    - he caught [chicken pox] and has a [slight temperature] but is in good form
    - he has [small spots] round his mouth and on his palms and plays as usual
  brief:
    - he has [chickenpox]
    - '[chicken pox spots]'
    - he has [hand foot and mouth]
    - '[itchy spots], playing normally'
    - he's got [slapped cheek]
    - he has [a few spots], seems fine
    - he's caught [chickenpox], eating fine
    - '[mild viral rash]'
  clinical:
    - '[chickenpox], well'
    - '[HFMD]'
    - '[viral exanthem]'
    - '[fifth disease]'
    - '[blanching rash] post URI, playful, good PO'
    - '[uncomplicated varicella], [pruritus], no secondary infection'
    - ?[roseola], fever resolved, active and smiling
    - '[vesicles] palms and soles, well hydrated'
    - '[varicella], mild'
    - '[hand foot mouth]'
    - '[erythema infectiosum]'
    - '[viral rash]'
    - '[slapped cheek]'
    - '[molluscum contagiosum]'
    - '[exanthem subitum]'
    - '[coxsackie rash]'
    - '[maculopapular rash], blanches, nontoxic'
    - '[parvovirus B19], [reticular rash], afebrile'
    - '[crusted pox lesions], daycare clearance'
    - '[Gianotti-Crosti], asymptomatic'
    - '[nonspecific exanthem], no petechiae, bright'
    - '[enteroviral spots], drinking normally'
    - '[pityriasis rosea], comfortable child'
    - '[post MMR rash], fading, energetic'
    - '[viral rash], nontoxic'
    - '[slapped cheek] appearance, eating and drinking normally'
  extras: [runny nose, itching, clinginess, picky eating, broken sleep]

- name: growth, habits and development
  level: ROUTINE
  system: general
  ages: [2, 7]
  onset: weeks
  lay:
    - he still [wets the bed] most nights and always has
    - he is a [picky eater] but is growing along his line
    - his [tantrums] are the end of the world and we need parenting tips
    - he is [slow to talk] compared with the others in his group
    - he [walks on tiptoe] a lot and it does not hurt him
    - he is [short for his class] and we would like him measured
    - he [sucks his thumb] and we cannot break the habit
    - he has [night terrors] now and then and is fine by morning
    - his teacher suggested an [autism assessment] as he [plays alone]
    - he is [resisting potty training] but is otherwise doing well
    - he has a [lisp] and we are after a speech therapist
    - his [feet turn in] when he runs, he has no limp
    - he has [only a few words] but understands everything we say
    - he [stutters] when excited and we'd like it assessed
    - he [bites his nails] down and we want tips
    - he will eat only [beige food], though he's full of energy
    - he [can't sit still] and school mentioned [ADHD]
    - he still needs [pull-ups overnight] and has never been dry
    - he has [meltdowns] in the supermarket when told no
    - he is [small for his year] but has always grown steadily
    - he looks [knock-kneed] and runs about without pain
    - he won't [give up his dummy] and we worry about his teeth
    - he [fights bedtime] and keeps climbing into our bed
    - he [flaps his hands] and [lines up toys], always has
    - he's [a bit overweight] and we'd like a dietitian
    - he is [behind on milestones] but keeps making progress
    - he gets [clingy at drop-off] and is fine ten minutes later
    - he [sleepwalks] occasionally and remembers nothing the next day
    - he has [flat feet] and we're asking about insoles
    - he [struggles with letters] and holding a pencil
    - he [bites other kids] at playgroup when sharing goes wrong
    - he is [painfully shy] and barely speaks in class
    - he has a [blinking habit] and [twirls his hair] when tired
    - he's due his [height and weight] check before kindergarten
    - he still [sucks his thumb] through every story and the dentist said we might want some tips on weaning him off it
    - he'd live on plain pasta and crackers if we let him, I'm scared he'll starve being so [fussy with food], yet he's bouncy and growing
    - his [speech is less clear] than the other kids at playgroup, though he understands everything and picks up new words every week
    - he is [shortest in his class] and relatives keep commenting, he is active and eats well, we want his height checked once
    - he has [epic meltdowns] in the cereal aisle like the world is ending, then five minutes later he's singing in the cart
    - he [not want the potty] and ask always for diaper to do poo, no pain, and he is happy boy in kindergarten
    - his [feet turn in] a little when he runs and always have, it doesn't slow him down or hurt at all
    - bedtime is a nightmare because he [keeps getting up] for water and cuddles, he's healthy and full of beans all day
    - he [refuses vegetables] and lives on pasta, with lots of energy
    - he has always been [behind with speech] and we want it looked into
  brief:
    - he [wets the bed]
    - he's a [picky eater]
    - '[toddler tantrums]'
    - '[potty training] help'
    - he [won't eat vegetables]
    - he's [short for his age]
    - he has lots of [tantrums]
    - '[bedwetting] advice'
  clinical:
    - '[bedwetting]'
    - '[speech delay]'
    - '[well child visit]'
    - '[picky eating]'
    - '[primary nocturnal enuresis], no dysuria or thirst'
    - '[developmental concerns], no regression, wants referral'
    - '[temper tantrums], caregiver seeking advice, well'
    - '[in-toeing], painless, normal gait otherwise'
    - '[language delay]'
    - '[stammer]'
    - '[toilet training] advice'
    - '[ADHD evaluation]'
    - '[behavior concerns]'
    - '[thumb sucking]'
    - '[ASD screening], longstanding social differences'
    - '[idiopathic toe walking], pain free'
    - '[physiological genu valgum], active'
    - '[selective eating], BMI normal'
    - '[parasomnia], occasional, well by day'
    - '[fine motor delay], OT referral'
    - '[articulation problem], hearing normal, SLT requested'
    - '[milestone review], [pes planus]'
    - '[growth check]'
    - '[toilet training] difficulty, thriving, no other concerns'
  extras: [shyness, fidgeting, clinginess, early waking, nail biting]
