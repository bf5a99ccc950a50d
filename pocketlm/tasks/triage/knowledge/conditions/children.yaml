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
    - he has a [mild fever] and a [runny nose] and is happily building blocks
    - his [forehead is warm] but he is lively and drinking lots
  clinical:
    - "[low grade fever], playful"
    - "[viral URI], active"
    - "[post-vaccine fever], well"
    - "[mild fever]"
    - "[fever] responds to antipyretics, good PO, normal UOP"
    - "[coryzal], [warm], running around waiting room"
    - "[tactile temp] at home, smiling, immunizations UTD"
    - "[runny nose], [low grade temp], well hydrated, no rash"
    - "[slight fever], well appearing"
    - "[febrile] earlier, now alert, interactive, eating crackers"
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
    - he has a [raised temperature] and is [hard to wake] for his milk
    - we have barely brought him home from the birth and he is [hot with fever]
  clinical:
    - "[neonatal fever]"
    - "[febrile neonate]"
    - "[fever], newborn"
    - "?[neonatal sepsis]"
    - "[rectal temp elevated], needs full septic workup"
    - "[febrile], [poor feeding], maternal GBS positive"
    - "ex-preemie with [fever], [sleepy], not yet immunized"
    - "[omphalitis] with [pyrexia], sent by midwife"
    - "neonate, [pyrexial]"
    - "newborn with [fever] at home, [irritable], for LP"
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
    - he is awake but [really hot] and [refusing most drinks] despite the medicine
    - his [high temperature] will not break and he is [cranky] and [off his food]
  clinical:
    - "[high fever], [fussy]"
    - "[fever without source]"
    - "[prolonged fever]"
    - "[fever], [decreased PO]"
    - "[febrile] despite antipyretics, [irritable] but consolable"
    - "[high temp], [foul urine], needs cath UA"
    - "[fever] x5 days, alert, r/o Kawasaki"
    - "[pyrexia], [reduced wet nappies], pink, CRT normal"
    - "[persistent fever], [poor intake]"
    - "[spiking fevers], [miserable], rousable, no rash"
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
    - he went [all limp] and [hardly reacts] to our voices
    - picked him up from his nap and he is [floppy] and [barely opens his eyes]
  clinical:
    - "[floppy infant]"
    - "[lethargic] baby"
    - "[limp], [poorly responsive]"
    - "[acute hypotonia]"
    - "[difficult to rouse], [weak cry], [pale]"
    - "[listless], [poor tone], responds to pain only"
    - "carried in [limp] and [ashen], straight to resus"
    - "[decreased responsiveness], [absent suck], cool peripheries"
    - "[floppy], [drowsy]"
    - "[marked lethargy], [reduced tone], no eye contact"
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
    - his [lips went blue] and he [quit breathing] for a while
    - he keeps [pausing his breathing] and turning a [grey blue colour]
  clinical:
    - "[cyanosis]"
    - "[apneic episode]"
    - "[BRUE], [color change]"
    - "[blue spell]"
    - "[central cyanosis] with feeds, ?congenital heart disease"
    - "[apnoea] at home, needed stimulation, [dusky]"
    - "[grunting], [retractions], [blue lips], on blow-by O2"
    - "[ALTE], went [limp and blue], rescue breaths given"
    - "[apnea], [cyanotic]"
    - "witnessed [breathing pauses] with [desats] and [pallor]"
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
    - he has a [high temperature] with [marbled skin] and [cannot stay awake]
    - his [fontanelle is sticking up] and he is [feverish] with a [shrill cry]
  clinical:
    - "[fever], [lethargy]"
    - "[bulging fontanelle]"
    - "[toxic appearing], [febrile]"
    - "[fever], [petechiae]"
    - "[febrile], [mottled], [prolonged cap refill], ?sepsis"
    - "[high pitched cry], [inconsolable], [tense fontanelle]"
    - "[pyrexial], [grunting], [drowsy], peds sepsis alert"
    - "[purpuric rash] with [high temp], cold peripheries"
    - "[fever], [poor perfusion]"
    - "[febrile] and [listless], [ashen], weak continuous cry"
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
    - after all the sickness he has [hollow eyes], [dry nappies] and [keeps nodding off]
    - he is [dried out] from the runs and lies there [limp] and [cold]
  clinical:
    - "[severe dehydration]"
    - "[dehydrated], [lethargic]"
    - "[sunken fontanelle], [listless]"
    - "[hypovolemic] infant"
    - "D&V, [anuric] since yesterday, [drowsy], [CRT prolonged]"
    - "[poor skin turgor], [sunken eyes], [weak pulses]"
    - "gastro, [unable to drink], [mottled], needs bolus"
    - "[major weight loss], [dry diapers], [difficult to rouse]"
    - "[dehydration], [floppy]"
    - "[profuse diarrhoea], [cold peripheries], [lethargy], no tears"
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
    - he is bright eyed but [feeding much less] with [drier nappies] than usual
    - he [pushes the bottle away] at most feeds and has [lost weight]
  clinical:
    - "[poor feeding]"
    - "[decreased PO intake]"
    - "[failure to thrive]"
    - "[projectile vomiting]"
    - "[feeds halved], [fewer wet diapers], alert, afebrile"
    - "[weight loss], [poor latch], sent by pediatrician"
    - "[forceful emesis] post feeds, hungry, ?pyloric stenosis"
    - "[bottle refusal], [mild dehydration], good tone"
    - "[reduced feeds], alert"
    - "[feeding difficulty] with [low UOP], pink and active"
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
    - we have tried everything and he just [keeps on screaming]
    - he has [cried and cried] and is [impossible to comfort], which is unlike him
  clinical:
    - "[inconsolable crying]"
    - "[excessive crying]"
    - "[irritable] infant, afebrile"
    - "[hair tourniquet]"
    - "[persistent crying], no cause found, good color"
    - "[unsettled], [screaming], abdo soft, fontanelle flat"
    - "[very fussy], [difficult to console], no known trauma"
    - "[acute crying], appears [in pain], normal tone"
    - "[crying nonstop]"
    - "[inconsolable] per caregiver, alert, no fever or rash"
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
    - he is getting [yellower] all over but cries and sucks well
    - his face and belly have gone [mustard yellow] since we came home
  clinical:
    - "[neonatal jaundice]"
    - "[hyperbilirubinemia]"
    - "[jaundiced], alert"
    - "[elevated bili]"
    - "[TcB high], sent for serum level, feeding ok"
    - "[icteric] to thighs, good tone, afebrile"
    - "[rebound jaundice] post phototherapy, waking for feeds"
    - "[yellow sclera], [pale stools], referred by midwife"
    - "[worsening jaundice]"
    - "[SBR raised], ?needs phototherapy, vigorous cry"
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
    - he is [cranky] from [teething] but drinking as normal
    - his front [teeth are poking through] and he is [slobbering] a lot
  clinical:
    - "[teething]"
    - "[tooth eruption]"
    - "[sore gums], playful"
    - "[teething] advice"
    - "[drooling], [chewing hands], afebrile, feeding well"
    - "[mildly fussy], [erupting incisors], easily consoled"
    - "[swollen gums] over molars, well hydrated"
    - "[eruption cyst] lower gum, happy, no distress"
    - "[teething discomfort]"
    - "[cutting teeth], [red cheeks], normal wet diapers"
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
    - the skin on his buttocks is [red and irritated] from wet nappies
    - he needs a better cream for a [mild diaper rash], he is otherwise well
  clinical:
    - "[diaper rash]"
    - "[nappy rash]"
    - "[cradle cap]"
    - "[diaper dermatitis]"
    - "[perineal erythema] with [satellite spots], afebrile, well"
    - "[oral thrush], feeding normally, gaining weight"
    - "[baby acne] to cheeks, content, no fever"
    - "[excoriated buttocks], barrier cream tried, playful"
    - "[candidal nappy rash]"
    - "[redness] to diaper area, skin intact, thriving"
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
    - he caught [lice] at a sleepover and his [head itches]
    - he has [tiny worms] round his bum and it [itches] at bedtime
  clinical:
    - "[head lice]"
    - "[pediculosis]"
    - "[pinworms]"
    - "[nits]"
    - "[itchy scalp], [live lice] seen, otherwise well"
    - "[nocturnal perianal itch], ?threadworm, no abdo pain"
    - "[lice] persisting after permethrin, needs alternative"
    - "[worms in stool], eating well, requests mebendazole"
    - "[threadworms]"
    - "[scalp pruritus] with [nits], sent from school"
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
    - he [possets] small mouthfuls and is chubby and cheerful
    - he has [trapped wind] after nursing and a back rub sorts it out
  clinical:
    - "[spitting up], thriving"
    - "[infant colic]"
    - "[feeding advice]"
    - "[gassy] baby"
    - "[mild reflux], good weight gain, no distress"
    - "[evening fussiness], consolable, feeding well, afebrile"
    - "[infrequent soft stools], breastfed, abdo soft"
    - "[formula question], normal wet diapers, well appearing"
    - "[possetting], well"
    - "[small spit ups] after feeds, happy, growing normally"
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
    - he caught [chicken pox] and has a [slight temperature] but is in good form
    - he has [small spots] round his mouth and on his palms and plays as usual
  clinical:
    - "[chickenpox], well"
    - "[HFMD]"
    - "[viral exanthem]"
    - "[fifth disease]"
    - "[blanching rash] post URI, playful, good PO"
    - "[uncomplicated varicella], [pruritus], no secondary infection"
    - "?[roseola], fever resolved, active and smiling"
    - "[vesicles] palms and soles, well hydrated"
    - "[viral rash], nontoxic"
    - "[slapped cheek] appearance, eating and drinking normally"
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
    - he [refuses vegetables] and lives on pasta, with lots of energy
    - he has always been [behind with speech] and we want it looked into
  clinical:
    - "[bedwetting]"
    - "[speech delay]"
    - "[well child visit]"
    - "[picky eating]"
    - "[primary nocturnal enuresis], no dysuria or thirst"
    - "[developmental concerns], no regression, wants referral"
    - "[temper tantrums], caregiver seeking advice, well"
    - "[in-toeing], painless, normal gait otherwise"
    - "[growth check]"
    - "[toilet training] difficulty, thriving, no other concerns"
  extras: [shyness, fidgeting, clinginess, early waking, nail biting]
