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
    - I have a [blocked nose] and a [mild sore throat]
    - he has a [common cold] and wants a decongestant
    - I'm [full of cold] and keep [blowing my nose]
    - he's [snotty] with [watery eyes] but breathing normally
    - I've caught the [lurgy] and Lemsip is getting me through
    - his [head feels stuffy] and his [ears are popping]
    - I have [mucus dripping] down my throat and no temperature
    - he is [sniffing] constantly and his [nostrils are chapped]
    - I [can't taste much] because of this [clogged nose]
    - he has a [summer cold] and still went to the gym
    - I'm [coming down with something], just [sneezy] and a bit tired
    - his [sinuses are plugged] and DayQuil is helping
    - I picked up a [little bug] on the plane, mainly a [drippy nose]
    - he [caught a chill] and has a [snuffle], appetite is good
    - my [nose runs] like a tap but my chest is clear
    - he has [yellow snot] on day three of a [cold], no face pain
    - I've got [the crud], just [head congestion] and a raspy throat
    - he's [snoring] because of a [slight cold], fine in the daytime
    - I feel [cotton-headed] and [sniffly] and steam helps
    - he has a [minor virus] with a [red runny nose]
    - I want to know if I can fly with a [mild cold]
    - his [cold is clearing] and only the [stuffiness] is left
    - I've gone through a whole box of tissues at my desk with this [streaming nose], but I still fancy my dinner
    - he's been [sniffly] and [bunged up] since the weekend, it hasn't stopped him going out on his bike
    - I'm dying of man flu here, by which I mean [sneezes] and a [drippy nose], no fever and my chest is clear
    - after getting wet in rain I am having [running nose] and [slight throat irritation], taking steam and attending office as usual
    - he caught the [sniffles] going around and I'm terrified of pneumonia, though he's breathing easy and just polished off two burgers
    - my [nose is closed] three days and I [sneeze many times], tea with lemon helps and I sleep good
    - I sound like a foghorn with this [stuffy head] and can't taste my coffee, is there a decent spray I could try
    - his [snotty nose] has me worried sick after all the virus stories on the news, but he has no temperature and is laughing at the telly
    - I've picked up a [cold] with a [blocked nose] and can't taste my food
    - he is [snotty] and [sneezing] but otherwise his usual self
  brief:
    - I have a [cold]
    - he has a [cold]
    - '[runny nose]'
    - my [nose is blocked]
    - he keeps [sneezing]
    - '[stuffy nose]'
    - got the [sniffles]
    - he's got a [head cold]
  clinical:
    - '[URI sx], mild'
    - '[head cold]'
    - '[coryzal sx]'
    - '[nasal congestion], [cough]'
    - '[viral URTI]'
    - '[rhinorrhea], [sneezing], afebrile, no SOB, tolerating PO'
    - '[stuffy nose] and [scratchy throat], lungs clear'
    - mild [upper resp sx], sick contacts, looks well
    - '[acute nasopharyngitis]'
    - '[runny nose]'
    - '[viral rhinitis]'
    - '[upper respiratory infection]'
    - '[blocked nose]'
    - '[postnasal drip], [sniffles], chest clear'
    - '[rhinovirus] positive, minimal symptoms'
    - '[clear nasal discharge], no sinus tenderness'
    - '[mild COVID], nasal sx only'
    - '[nasal catarrh], apyrexial, self care advised'
    - '[head congestion], requests decongestant'
    - '[sneezing], [watery eyes], [mild pharyngeal irritation]'
    - '[uncomplicated URI], needs work excuse'
    - '[simple cold], afebrile'
    - '[runny nose], [mild cough], chest clear, wants work note'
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
    - I've had a [cough] for a few days and otherwise feel well
    - he has a [lingering cough] since a virus, slowly getting better
    - I keep [clearing my throat] and having a [little cough]
    - he has a [phlegmy cough] first thing that a hot drink settles
    - my [nagging cough] is irritating my coworkers, no fever or wheeze
    - he has a [mild chest cold] and is eating normally
    - the air conditioning gives me a [throaty cough]
    - he has his usual [smoker's cough], no blood and no change
    - I've had a [dry tickle] since starting ramipril
    - he [coughs at bedtime] from a [drip in his throat]
    - honey and lemon eases my [niggly cough] but it comes back
    - he has a [raspy cough] and can still run upstairs
    - I get short [coughing bouts] when I talk a lot, breathing is easy
    - he wants Robitussin for a [pesky cough]
    - I'm [hawking up] a little [white mucus], no chills
    - he sounds like a foghorn when he [coughs] but feels perfectly fine
    - sweeping the dusty garage left me with a [light cough]
    - his [leftover cough] from covid is fading and his energy is back
    - I have an [itchy throat] that makes me [cough], lozenges help
    - he has an [on and off cough] and school wants it checked
    - my [tummy muscles ache] from a [harmless cough], I'm not breathless
    - he [splutters] a bit in the mornings with some [catarrh], otherwise healthy
    - I've been [hacking a bit] since last week's sniffles, honey and lemon helps and I still cycled to work today
    - he [coughs] first thing in the morning and clears a little [clear phlegm], then plays football all afternoon without bother
    - I'm scared it's pneumonia because my neighbour had it, but it's just a [dry tickle], no fever and I'm not short of breath
    - I am having [light cough] since four days due to weather change, taking ginger tea and attending duty as usual
    - he sounds like he's dying when he [clears his throat] in the shower, but it's a [leftover cough] and he's out mowing the lawn
    - my [annoying little cough] kicks off whenever I talk on long calls, could you recommend a syrup or some lozenges
    - after the cold stays only [small coughing] in the evening, I eat good and go up the stairs without problem
    - he's got a [bit of a bark] left from that bug going round, never any blood and he sleeps right through
    - I've got a [nagging cough] with no pain, wheeze or fever
    - he has a [mild cough] left over from a bug and is sleeping fine
  brief:
    - I have a [cough]
    - he has a [cough]
    - '[dry cough]'
    - got a [tickly cough]
    - he's [coughing a bit]
    - '[mild cough]'
    - I've a [slight cough]
    - his [cough is mild]
  clinical:
    - '[cough]'
    - '[dry cough], afebrile'
    - '[post viral cough]'
    - '[mild bronchitis]'
    - '[cough], [hoarseness]'
    - '[productive cough], clear sputum, no dyspnea, CTAB'
    - '[nonproductive cough] after URI, speaking full sentences'
    - '[night cough], no wheeze, no fever, well appearing'
    - '[mild cough]'
    - '[tickly cough]'
    - '[cough], [sputum], afebrile'
    - '[ACE inhibitor cough]'
    - '[residual cough]'
    - '[viral cough]'
    - '[habit cough]'
    - '[chest cold]'
    - '[upper airway cough syndrome], lungs clear'
    - '[postinfectious cough], improving, no hemoptysis'
    - '[irritant cough], normal sats'
    - '[acute bronchitis], uncomplicated, no SOB'
    - '[intermittent cough], requests antitussive'
    - '[reflux cough], chest exam normal'
    - '[laryngitis], [slight cough], no stridor'
    - '[scant white phlegm], systemically well'
    - '[tickly cough], well'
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
    - he has a [little cold] and is eating and drinking as usual
    - his [nose is blocked] but he breastfeeds without any trouble
    - he has the [sniffles] and is busy with his toys
    - he blows [snot bubbles] and giggles about it
    - he picked up a [bug at preschool], just a [drippy nose]
    - he sounds [bunged up] and slept through the night anyway
    - we suction [clear mucus] from his nose and he takes his bottle well
    - he has a [mild cough] and [watery eyes], full of beans
    - he's [a bit grizzly] with a [cold] but easily comforted
    - he [snores] with his [stuffed nose], no tugging at the ribs
    - he keeps [wiping his nose] on his sleeve and wants the park
    - he has [yellow bogeys] and is as cheeky as ever
    - he's [teething] and [sniffly], no temperature
    - he sounds [rattly in the nose] and it clears with a sneeze
    - the humidifier helps his [congestion] and he's peeing plenty
    - he has a [streaming cold] and polished off his dinner
    - his [top lip is chapped] from a [constantly running nose]
    - he is [slightly hoarse] with a [cold], no barking or noisy breathing
    - he has a [tickly cough] from playgroup and is crawling everywhere
    - he's [full of snot] and I wonder which medicine is safe
    - he has a [mucky nose] but is bright-eyed and chatty
    - he is getting over a [head cold] and kindergarten wants a note
    - he's brought home another [streaming nose] from daycare and wipes it on the sofa, in between demolishing his toast and building towers
    - his [little cough] had me up all night worrying, but there's no wheeze or sucking in at the ribs and he's giggling in the bath
    - he is having [running nose] and [sneezing] since two days, taking milk and khichdi properly and playing as usual
    - he's a total [booger factory] this week and sounds [stuffy] at naptime, saline drops help and he's his normal goofy self
    - I panicked when his [snot turned green] because of what I read about pneumonia, though he has no fever and is breathing easily and playing
    - he have [water from nose] and [small cough] in the morning, he eat everything and want to go outside
    - he's a wee bit [bunged up] and [croaky] after the soft play party, plenty of wet nappies and still chasing the cat
    - he screams blue murder when I wipe his [crusty nose], but otherwise it's just [sniffles] and he's eating and sleeping well
    - he has the [sniffles] and is eating, drinking and giggling as usual
    - he is bright and lively with a [dribbly nose] and [slight cough]
  brief:
    - he has a [runny nose]
    - he's got a [little cold]
    - '[snotty nose]'
    - he is [snuffly]
    - he has the [sniffles]
    - '[cough] and [cold], playing fine'
    - he [caught a cold]
    - '[sniffly] and [sneezy]'
  clinical:
    - '[cough], [runny nose]'
    - '[URTI], playful'
    - '[snuffles], feeding well'
    - '[coryzal], well child'
    - '[congestion], no distress'
    - '[rhinorrhoea] and [cough], no retractions, good wet diapers'
    - '[cold sx], active in waiting room, normal WOB'
    - '[nasal discharge], smiling, pink, taking full feeds'
    - '[pediatric URI], well'
    - '[snotty nose]'
    - '[common cold], active child'
    - '[stuffy nose], feeding normally'
    - '[viral coryza]'
    - '[sniffles], afebrile'
    - '[mild cough], [congestion]'
    - '[daycare cold]'
    - '[nasal crusting], well hydrated, no recession'
    - '[transmitted upper airway sounds], lungs clear'
    - '[rhinitis], alert, MMM, brisk cap refill'
    - '[sneezing], [clear rhinorrhea], TMs normal'
    - '[simple URTI], PEWS 0'
    - '[blocked nose], saline and suction advice'
    - '[recurrent colds], thriving, immunised'
    - '[mucoid nasal drainage], nontoxic, running around'
    - '[viral cold], active'
    - '[mild cough], [stuffy nose], alert, hydrated, no recession'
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
    - I [can't catch my breath] even sitting down
    - he is having serious [difficulty breathing] and looks terrified
    - I feel like I'm [suffocating] and it came on suddenly
    - he is [gulping for air] and [can't finish a sentence]
    - I woke up [fighting for breath] and [can't lie flat]
    - his [breathing is rapid] and shallow and he's [ashen]
    - my [lungs won't fill] and I'm getting faint
    - he's [huffing and puffing] at rest and [pouring with sweat]
    - it's like I'm [drowning on dry land], every breath is a battle
    - he is [hanging out the window] trying to [get air]
    - my [oxygen level] keeps [dropping into the seventies]
    - he's [rasping] and his [tongue looks blue]
    - I'm [breathing through a straw] and it's closing in
    - he says he's fine but [can only whisper] between [gasps]
    - I suddenly [can hardly breathe] and have no idea why
    - his [shoulders heave] with each breath and he [can't answer me]
    - I'm [severely breathless] just lifting a cup
    - he's [gurgling] and [frothing] and can't get his wind
    - my [breathing has gone downhill] fast and I'm [starving for oxygen]
    - he is [straining to breathe] with his [neck muscles standing out]
    - I'm [puffed out] doing nothing and my [nails are purple]
    - he is [running out of air] and starting to [fade]
    - I [can't get air in], it came on while I was folding laundry and even sitting by the open window I'm [gasping]
    - he's hunched over the kitchen table [fighting for breath], [grey and sweaty], and can only get one word out at a time
    - don't want to be a nuisance, but I'm suddenly [too puffed to speak] just sitting here and my [lips look purple]
    - he is having [severe breathing difficulty] since twenty minutes, not able to lie down or talk, and his [nails are turning blue]
    - I woke up feeling like I'm [drowning], my [chest is bubbling] and I can't make it from the bed to the door
    - he wrote down that he'll be fine shortly, but he's [panting at rest], [neck muscles heaving], and hasn't the breath to say it
    - please the [air is not enough], I breathe very fast and it gets worse each minute, I [cannot finish a sentence]
    - I expect it'll pass, only I've been [struggling to breathe] in my armchair for half an hour and three inhaler goes did nothing
    - '[cant breth] help me'
    - '[no air]... cant... talk'
    - he [gaspin] [lips blu]
    - '[suffocating] rn getting worse'
    - sudden [cnt catch breath] sittin down
    - he has bad [difficulty breathing] and can only nod or shake his head
    - I [can't catch my breath] at all, even resting doesn't help
  brief:
    - I [can't breathe]
    - he [can't breathe]
    - '[struggling to breathe]'
    - I'm [gasping for air]
    - he's [not breathing]
    - '[very breathless], [blue lips]'
    - I [can hardly breathe]
    - he is [fighting for breath]
  clinical:
    - '[SOB]'
    - '[dyspnea]'
    - '[respiratory distress]'
    - '[hypoxia]'
    - '[DIB], [cyanosed]'
    - '[shortness of breath] at rest, [accessory muscle use], on NRB'
    - '[acute resp failure], sats 80s RA, tiring'
    - PNA with [increasing O2 requirement], [tachypneic], from SNF
    - '[difficulty breathing]'
    - '[acute dyspnoea]'
    - '[breathlessness] at rest'
    - '[desaturation]'
    - '[air hunger]'
    - '[ARDS]'
    - '[labored breathing]'
    - '[central cyanosis]'
    - '[SOBAR], [unable to complete sentences]'
    - '[hypoxemic respiratory failure], on CPAP'
    - '[RR 38], [diaphoretic], [tripod position]'
    - '[SpO2 82%] despite 15L'
    - '[sudden dyspnea], [absent breath sounds] unilaterally'
    - '[severe orthopnea], [gasping]'
    - '[impending respiratory arrest]'
    - '[marked work of breathing], [dusky]'
    - '[acute dyspnoea], [desaturating]'
    - '[labored breathing], 2 word sentences, [low sats]'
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
    - I'm having a [bad asthma attack] and [can't get air in]
    - his [Ventolin does nothing] and he's [struggling to breathe]
    - I've emptied my [rescue inhaler] and I'm [still choking for air]
    - he is [wheezing loudly] and [can't finish a sentence]
    - my [airways have clamped shut] and I'm [going faint]
    - he's in the [red zone] of his asthma plan and [getting worse]
    - I [can't breathe out] and albuterol [isn't touching it]
    - his [asthma] has him [grey] and [too tired to sit]
    - the thunderstorm triggered my [asthma] and I [can't catch my breath]
    - he is asthmatic and his [ribs pull in] hard, he [can only nod]
    - I need my [blue inhaler] [every few minutes] and I'm [still desperate]
    - he [collapsed wheezing] on the football pitch
    - my [brittle asthma] has kicked off and my [nails are blue]
    - he's [propped on his arms], [dripping sweat] and [whistling for breath]
    - I'm [too breathless to blow] into my peak flow meter
    - his [asthma] is so bad he's [confused] and [panicking for air]
    - I took aspirin and my [asthma] [shut my lungs] within minutes
    - he was in intensive care last attack and is [barely moving air] again
    - my [chest is crushingly tight] with [asthma] after three breathing treatments
    - he's gone quiet with his [asthma] and his [eyes keep closing]
    - sorry to bother you, my [reliever has failed] and I [can only whisper]
    - his [oxygen is 86] in the middle of an [asthma attack]
    - he's had ten puffs of the blue one and he's still [heaving for air], [ribs sucking in], only managing one word at a time
    - don't want to make a fuss, but my reliever has done nothing and I'm [too breathless to talk] or cross the room
    - his [wheeze has gone quiet] after three nebulisers and he seems rather [sleepy], with [bluish lips], perhaps he's just worn out
    - the bonfire smoke set my chest off, my puffer is empty and I [can't get air in], typing because I [can't speak]
    - he is asthmatic and after the Diwali crackers he is [gasping badly], the pump is giving no relief and his [nails are turning blue]
    - he's hunched over on the soccer field [whistling and choking] for breath, the albuterol isn't doing anything and he's [going gray]
    - my [chest has clamped shut] since visiting a house with cats, I've used the spray twenty times and I'm [suffocating]
    - he insists it's just his usual asthma, but he [can't finish a sentence] and is getting [too exhausted to breathe] through the spacer
    - asma bad [inhaler not workin]
    - 10 puffs... still [cant breathe]
    - he [wheezing] [cant speak] pump empty
    - '[azma atack] [lips goin blue]'
    - neb done nothing he [fighting 4 air]
    - his [asthma] is so bad he [can't finish a sentence] and the reliever does nothing
    - I've emptied my rescue inhaler and I'm still [struggling to breathe]
  brief:
    - he's having a [bad asthma attack]
    - my [inhaler isn't working], [can't breathe]
    - '[severe asthma attack]'
    - I have [asthma], [can't breathe]
    - he's [wheezing], [can't talk]
    - '[asthma attack], [lips blue]'
    - I'm [gasping], [inhaler not helping]
    - his [asthma] has him [gasping]
  clinical:
    - '[status asthmaticus]'
    - '[severe asthma attack]'
    - '[silent chest]'
    - '[life threatening asthma]'
    - '[severe bronchospasm], [hypoxic]'
    - '[asthma], [tripoding], single words, prior intubation'
    - '[wheeze] unresponsive to back to back nebs, [exhausted]'
    - '[PEFR 30%], [poor air entry], accessory muscles'
    - '[acute severe asthma]'
    - '[near fatal asthma]'
    - '[critical asthma]'
    - '[asthma], [respiratory distress]'
    - '[refractory bronchospasm]'
    - '[brittle asthma attack]'
    - '[asthma], [cyanosis]'
    - '[severe wheeze], [cannot speak]'
    - '[asthma exac], [rising CO2], [drowsy]'
    - '[continuous albuterol], [no improvement], IV magnesium'
    - '[PEF unrecordable], [pulsus paradoxus]'
    - '[asthmatic], [sats 87], IM epi given'
    - '[tight chest], [minimal aeration], previous ICU'
    - '[PRAM 11], [suprasternal retractions]'
    - '[thunderstorm asthma], [severe dyspnoea]'
    - '[asthma], [poor respiratory effort], peri-arrest'
    - '[asthma], [resp distress]'
    - '[acute severe wheeze], [unable to speak], albuterol failed'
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
    - my [asthma is acting up] and albuterol only partly helps, I can chat
    - he has been [wheezing since yesterday] but is eating and talking
    - I'm needing [Ventolin every four hours], which isn't like me
    - pollen has made his [asthma worse] and he sat out of games
    - my [chest feels tight] with my [asthma], though I'm breathing okay at rest
    - he probably needs [prednisolone] again, his [wheeze isn't clearing]
    - I've gone through [half an inhaler] this week and still [whistle]
    - his [asthma cough] has woken him three nights running, lips pink
    - I doubled my preventer and I'm [still wheezy], no struggle to speak
    - he had a [moderate asthma attack] at school, better but not right
    - paint fumes [stirred up my asthma] and two puffs weren't enough
    - he has an [audible wheeze] with this virus but is walking comfortably
    - my [rescue inhaler wears off] too soon, I'm not gasping
    - his [peak flow readings] have [dipped all week], he's in good spirits
    - I finished my steroids and the [wheeze crept back]
    - he's [chesty and whistly] after mowing, no pulling at the ribs
    - I ran out of Symbicort and now I'm [wheezing daily], managing at work
    - his [reactive airways] have [flared] and home nebs give only some relief
    - the damp flat has my [asthma out of control], though I can lie flat
    - he gets [wheezy just playing] today and settles when resting
    - I've an [asthma flare-up] after flu and would like a nebuliser
    - his [lungs sound musical] despite the spacer, he's alert and conversing
    - I've needed my blue puffer five times since visiting a house with cats, it helps for a bit and I can chat but I'm [still wheezy]
    - he was up [coughing] half the night and his [chest is whistling], he's pink and talking but the spacer wears off too soon
    - since the Diwali smoke my [wheezing has increased], pump gives relief for two three hours only, I can speak and walk about
    - the wildfire haze has my [asthma acting up], I'm okay sitting down but get [winded on the stairs] even after albuterol
    - he had to sit out games with a [tight wheezy chest], he's eating and nattering but has used his reliever much more than normal
    - my peak flow has dropped into the [amber zone] with this cold and I'm [rattly and tight], though I can finish a sentence easily
    - he has asthma and today [more whistle in breathing], the spray helps only short time, he can talk and lips are normal colour
    - I sanded the floors yesterday and my [asthma's been grumbling] ever since, woke three times [needing the inhaler] and I think I need steroids
    - I'm [wheezy] and my inhaler only partly helps, but I can hold a conversation
    - his [asthma is worse] today and he needs puffs every four hours, no blueness
  brief:
    - my [asthma is flaring up]
    - he's [wheezier than usual]
    - '[asthma flare], talking fine'
    - I [keep needing my inhaler] today
    - his [asthma is worse] today
    - '[wheezy all day], inhaler helps'
    - I'm [wheezing more], can talk fine
    - he [needs his inhaler more] today
  clinical:
    - '[moderate asthma exacerbation]'
    - '[asthma flare]'
    - '[wheezing], no distress'
    - '[viral wheeze]'
    - '[increased inhaler use]'
    - '[exp wheeze] bilat, full sentences, partial response to salbutamol'
    - '[PEF 65%] predicted, no accessory muscle use'
    - '[RAD flare] with URI, needs neb and prednisone'
    - '[asthma exacerbation], stable'
    - '[mild-moderate asthma attack]'
    - '[bronchospasm], moderate'
    - '[wheezy episode]'
    - '[reactive airway disease flare]'
    - '[uncontrolled asthma], talking normally'
    - '[asthmatic bronchitis]'
    - '[persistent wheeze]'
    - '[SABA q4h], sats 96, no retractions'
    - '[polyphonic wheeze], good air entry'
    - '[asthma], [nocturnal waking], needs steroid burst'
    - '[peak flow 60%], comfortable at rest'
    - '[PRAM 5], for duoneb'
    - '[allergen triggered wheeze], incomplete reliever response'
    - '[asthma relapse] post prednisolone, ambulant'
    - '[end-expiratory wheezes], [prolonged expiration], unlabored'
    - '[asthma exac], talking comfortably'
    - '[wheeze] and [cough], albuterol q4h, good air entry'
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
    - I need a [new Ventolin], mine has expired and I'm well
    - he has [mild asthma] and hardly ever uses his pump
    - I [left my inhaler] at a hotel and want a replacement, no symptoms
    - he needs a [school medication form] for his albuterol
    - my asthma is fine and I'd like a [peak flow meter]
    - he gets a [little wheezy] in hay season and his reliever fixes it
    - I want to [step down my preventer] as I've been so good
    - he is booked for a [breathing test] and feels normal
    - my insurance changed and I need a [different brand of inhaler]
    - he takes [two puffs before swimming] and has no trouble
    - I need an [asthma clearance letter] for scuba lessons
    - his [montelukast needs renewing], no flare-ups this year
    - I [wheeze faintly] when I laugh hard, it goes by itself
    - he has [outgrown his spacer mask] and needs a bigger one
    - I had [asthma years ago] and wonder if I still need medicine
    - his [dose counter] is near zero and his chest is clear
    - I use my [rescue inhaler] about [once a month]
    - he needs [new nebuliser tubing], he's not wheezing at present
    - I'd like a [flu jab] because of my well-behaved asthma
    - he [coughs briefly] after running in winter and recovers straight away
    - my [brown inhaler] is due for a repeat, asthma is stable
    - he wants advice on [getting a cat] with his [very mild asthma]
    - I get a [tiny whistle] in my chest cycling on frosty mornings, a puff of the blue one fixes it and I carry on
    - he needs his [asthma plan updated] before the camping trip, he's hardly touched his reliever and sleeps right through the night
    - during Diwali cleaning I get [slight cough] from the dust, my pump gives full relief and I am climbing stairs normally
    - I freaked out seeing my [spare puffer has expired], though I have a working one and haven't had an attack in six years
    - he goes [a touch wheezy] around the neighbour's cat, it settles as soon as he leaves and he's out kicking a ball now
    - pollen season has me reaching for my [albuterol] maybe twice a week, it works right away and I'm still singing in choir
    - I want somebody show me how to [use the spacer] with my asthma spray, today my breath is completely good
    - I worry because he was hospitalised with asthma years ago, but all he has is an [occasional tickly cough] after running, with no breathlessness
    - I have [mild asthma] and use my blue inhaler about once a week
    - he is breathing easily and just needs his [inhaler renewed]
  brief:
    - I need an [inhaler refill]
    - he has [mild asthma]
    - '[asthma review] due'
    - my [asthma is well controlled]
    - he needs a [spare inhaler]
    - '[repeat inhaler prescription]'
    - I'm due an [asthma checkup]
    - his [inhaler expires] next month
  clinical:
    - '[inhaler refill]'
    - '[asthma review]'
    - '[mild intermittent asthma]'
    - '[albuterol Rx], asymptomatic'
    - '[spacer request]'
    - '[exercise induced wheeze], resolves with SABA, clear today'
    - well controlled asthma, [needs action plan], PEF normal
    - '[occasional wheeze], none now, wants preventer advice'
    - '[stable asthma]'
    - '[salbutamol repeat]'
    - '[asthma check-up]'
    - '[MDI replacement]'
    - '[controller refill]'
    - '[lost inhaler], well'
    - '[spirometry appointment]'
    - '[seasonal asthma], controlled'
    - '[ICS renewal], ACT score 24'
    - '[EIB], prevented by pre-exercise puffs'
    - '[inhaler teaching], chest clear'
    - '[Flovent script], no nocturnal sx'
    - '[asthma sports clearance], no recent exacerbations'
    - '[step-down review], rare reliever use'
    - '[Singulair refill], no wheeze'
    - '[nebulizer supplies], currently symptom free'
    - '[asthma check], stable'
    - '[MDI expired], lungs clear, no current sx'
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
    - I have a [bad cough] and a [fever] that won't come down
    - he is [coughing up brown muck] and has [the shivers], breathing okay
    - my chest is [full of gunk] and I'm [hot and cold]
    - his x-ray shows a [patch on the lung] and he's [feverish]
    - I've had [five days of fever] with a [hacking cough]
    - he has a [lung infection] and isn't improving on the Z-Pak
    - my [bronchitis is getting worse] and now I have a [temperature]
    - he's [soaking the sheets] and bringing up [thick yellow sputum]
    - my [phlegm tastes rotten] and I'm [aching and feverish], not short of breath
    - his [chest crackles] and he's [flushed and hot], talking normally
    - I've had [pneumonia] before and this [feverish cough] feels the same
    - he has a [fruity cough] and a [high temp] and has stopped eating
    - my [lower ribs hurt] when I [cough] and I've got [chills]
    - he has been [chesty and poorly] all week with [fevers]
    - I'm diabetic with a [heavy productive cough] and a [rising temperature]
    - his [covid cough has deepened] and the [fever is back], oxygen normal
    - my [lungs feel congested] and I'm [too ill to work], with [fever]
    - he coughs up [pus-like mucus] and is [clammy with fever], fully alert
    - the pharmacist thinks I have a [chest infection] needing treatment today
    - he's on his [second antibiotic] and still [coughing and burning hot]
    - I have a [bubbly cough] with [night fevers] and I'm exhausted
    - he has [mycoplasma] and the [cough and temperature] are getting worse
    - my cold has gone to my chest, I'm hacking up [rusty gunk] and [sweating through the sheets], though I can manage the stairs
    - he's had a [wet cough] for five days and today he's [shivery and hot], still speaking in full sentences and sipping soup
    - I am having [fever since four days] with [yellow sputum], cough syrup is not helping but breathing is okay
    - he seemed to be over the flu, then the [fever came back] with a [deep gurgly cough], he's alert but wiped out
    - I keep [coughing up crud] that tastes foul and I've got [chills] under two comforters, had to call out of work
    - his [chest crackles] like a crisp packet when he coughs and he's [running a temperature], colour is fine and he isn't gasping
    - I [cough brown slime] and have [hot and cold] since Tuesday, every day is little worse, but air is enough
    - I feel rough as anything, [feverish] with an ache low in one lung and [mucky phlegm], honey and lemon have done nowt
    - I have a [hot shivery feeling] and a [heavy cough] full of yellow muck
    - he has a [fever] and a [bad chesty cough] but can talk without puffing
  brief:
    - I have a [chest infection]
    - he has a [bad cough], [high fever]
    - '[fever] and [green phlegm]'
    - I'm [coughing] with [fever and chills]
    - he's got a [bad chest infection]
    - '[chesty cough], [high temperature]'
    - I think I have [pneumonia]
    - he's [feverish], [coughing up green]
  clinical:
    - '[cough], [fever]'
    - r/o [pneumonia]
    - '[LRTI]'
    - '[CAP], stable'
    - '[chest infection], [febrile]'
    - '[purulent sputum], [pyrexia], R basal creps, no distress'
    - '[RLL infiltrate] on outpatient CXR, sats ok on RA'
    - '[worsening productive cough] despite amoxicillin, [chills]'
    - '[pneumonia], stable'
    - '[lower respiratory tract infection]'
    - '[community acquired pneumonia]'
    - '[bronchopneumonia], not hypoxic'
    - '[febrile productive cough]'
    - '[atypical pneumonia]'
    - '[fever], [sputum]'
    - ?[PNA], ambulatory
    - '[LLL consolidation], CURB-65 1'
    - '[coarse crackles], [febrile], sats 96'
    - '[rhonchi], [green sputum], [temp 38.7]'
    - '[post-influenza cough], [recurrent fever]'
    - '[lobar opacity], normal work of breathing'
    - '[bronchial breathing] R base, haemodynamically stable'
    - '[LRI], failed outpatient azithromycin'
    - '[rust coloured sputum], [myalgia], [pyrexial]'
    - '[fever], [productive cough]'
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
    - he has COPD and [can't catch his breath] at all
    - my [emphysema] is so bad I'm [suffocating] in my chair
    - his [oxygen keeps dropping] despite the concentrator and he's [grey]
    - I have smoker's lung and [can't get words out] for [gasping]
    - he has COPD and is [hard to wake] with [slow breaths]
    - my [home oxygen isn't enough] and I'm [panting] flat out
    - he's [retaining carbon dioxide] again, [confused] with [flapping hands]
    - I've sat upright all night [fighting to breathe] with my COPD
    - his [lips are navy] and his rescue pack has done nothing
    - my [air is trapped] and I [can't breathe out], worst flare ever
    - he has end-stage lung disease and is [drowning in phlegm]
    - I'm on my [BiPAP] and [still can't breathe]
    - his [chronic bronchitis] has turned and he's [exhausted from breathing]
    - my oximeter reads [in the seventies] and my [COPD] is spiralling
    - he is [puffing through pursed lips], [drenched] and unable to move
    - I was intubated for [COPD] last year and I'm [that breathless] again
    - his [scarred lungs] have given out and he's [gulping air]
    - I hate hospitals but with this emphysema I'm [choking for breath]
    - he has COPD and keeps [tearing his mask off], [agitated] and [blue]
    - my Combivent does nothing and I'm [winded lying still]
    - his [barrel chest is straining] and he's [barely shifting air]
    - I have asbestosis and tonight I'm [desperate for air]
    - he's had three nebulisers back to back for his smoker's lungs and is still [heaving for air], with [lips like slate]
    - I don't like to trouble anyone, but my emphysema has me [stopping between words] and my [fingers have gone blue]
    - he has COPD and has gone nice and quiet after struggling all night, though he's [hard to wake] and [breathing in sips]
    - he is an old bidi smoker with lung disease, now [breath is not coming] even sitting and he [cannot speak], pump is not working
    - '[can''t get air], bad lungs for years, used the whole inhaler, hanging on to the kitchen table and [getting sleepy]'
    - his chronic bronchitis has turned, he's propped on his elbows [fighting every breath] and he [doesn't recognise me]
    - my oxygen machine is on maximum and still I am [suffocating], I [cannot say two words] and the pills of rescue did nothing
    - he says it's just his usual bad chest, but he's [too puffed to talk] in his chair and his [tongue looks purple]
    - copd [cant get breth] oxygen no help
    - he emfysema [blue] n [drowsy]
    - copd... [gasping]... one word only
    - his lungs bad [strugling] nebs usless
    - he copd [confused] [barely breathing] hurry
    - he has COPD and is [struggling to breathe], far worse than normal
    - my emphysema has me [gasping for breath] and the oxygen isn't helping
  brief:
    - I have [COPD], [can't breathe]
    - he has [COPD] and is [gasping]
    - '[COPD], [blue lips]'
    - my [emphysema] has me [gasping]
    - he's [on oxygen], [can't breathe]
    - '[severe COPD attack]'
    - his [COPD flared], he's [barely awake]
    - I'm [suffocating] with my [COPD]
  clinical:
    - '[severe COPD exacerbation]'
    - '[AECOPD], [resp distress]'
    - '[CO2 narcosis]'
    - '[type 2 resp failure]'
    - COPD, [needs BiPAP]
    - '[SOB at rest], [pursed lip breathing], sats 79 on 4L'
    - emphysema, [hypercapnic], [somnolent], minimal air movement
    - ILD flare, [profound hypoxemia], on high flow
    - '[hypercapnic respiratory failure]'
    - '[T2RF]'
    - '[decompensated COPD]'
    - '[CO2 retention], [drowsy]'
    - '[COPD], [cyanosis]'
    - '[respiratory acidosis], COPD'
    - acute on chronic [resp failure]
    - '[IECOPD], [pH 7.21], for NIV'
    - emphysema, [tripoding], [one word answers]
    - '[COAD], [exhaustion], [silent bases]'
    - '[pCO2 85], [asterixis], [obtunded]'
    - '[IPF exacerbation], [desaturating] on LTOT'
    - GOLD 4, [severe distress], duonebs failed
    - '[COPD], [paradoxical breathing], may need intubation'
    - '[chronic lung disease], [sats 74], [tachypnoeic]'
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
    - my [COPD is worse] this week but I can still talk and potter about
    - he has emphysema and his [mucus has changed colour], resting comfortably
    - I need [antibiotics and prednisone], my [COPD is flaring] like it does
    - his [COPD cough is wetter] and he needs [extra puffs], oxygen unchanged
    - I'm [a bit more puffed] on hills than usual with my COPD, fine seated
    - he has chronic lung disease and [stickier phlegm] that's hard to shift
    - my [emphysema is acting up] in this smog, sats are my usual 92
    - his [standby steroids] are finished and he's [still rattly], alert and pink
    - I have COPD and a [chest cold] that's [dragging me down], sleeping flat okay
    - he's [filling more tissues] with [khaki sputum] since his COPD flared
    - my Spiriva isn't holding me and I'm [wheezing more], no gasping
    - his COPD action plan says [amber], with [more cough] and phlegm
    - my [bronchiectasis] is infected again with [smelly sputum], breathing steady
    - he has smoker's lung and is [more congested], managing meals and conversation
    - I've had [extra breathing treatments] for my [COPD] and they help awhile
    - his [bad chest has flared] with the damp, same oxygen flow as ever
    - I have COPD and [night coughing] has [ramped up] for three days
    - he has a [moderate COPD flare] and walked in by himself
    - my [lungs are gunkier] than normal with emphysema and I'm [more tired]
    - his COPD nurse advised a same-day check for [increasing wheeze]
    - I have COPD and [slightly tighter breathing], the rescue inhaler eases it
    - he gets this [winter flare] of COPD yearly, [brown phlegm] but no distress
    - my smoker's lungs have been [wheezier] for three days and I'm bringing up [mustard coloured muck], I can chat fine but the stairs take two stops
    - he's been on his blue puffer twice as often since the weekend and his emphysema [cough is rattly] with [thick brown gunk], still eating his meals
    - I have COPD and now get [winded] just walking to the mailbox, which I could do last week, sitting down I'm okay
    - he is an old bidi smoker with lung disease, since two days [sputum is yellow] and [breathlessness on walking] has increased, speaking normally
    - I started my rescue pack for my bad chest on Monday and I'm still [tighter than usual] and [hacking up green], no trouble in the armchair
    - his chronic bronchitis has flared after a cold, he [puffs getting dressed] and the nebuliser only helps a while, but he's pink and sharp as ever
    - I have the smoker lung sickness, this week [more cough] and [much dirty mucus], inhaler help only two hours but I can do the kitchen slowly
    - he skipped bingo because his COPD has him [short of puff] on the move and [a bit feverish], he's settled and chatty in his chair
    - I've COPD and [more cough] and [discoloured phlegm], but I can speak easily
    - he is having a [COPD flare] and is still managing around the house
  brief:
    - my [COPD is flaring up]
    - his [COPD is worse] today
    - '[COPD], [green phlegm]'
    - I have [COPD], [coughing more]
    - he has [emphysema], [more phlegm]
    - '[COPD flare], talking fine'
    - my [emphysema is playing up]
    - he has [COPD] and a [fever]
  clinical:
    - '[mild COPD exacerbation]'
    - '[COPD flare], no distress'
    - COPD, [increased sputum]
    - '[bronchiectasis flare]'
    - emphysema, [worsening cough]
    - COPD, [sputum colour change], sats at baseline, full sentences
    - '[scattered wheeze], known COPD, usual home O2, comfortable'
    - '[chronic bronchitis exac], not improving on doxycycline'
    - '[moderate AECOPD]'
    - '[COPD exac], stable'
    - '[IECOPD], mild'
    - COPD, [purulent sputum]
    - '[emphysema flare], comfortable'
    - '[COAD], [increased cough]'
    - '[infected bronchiectasis]'
    - COPD, [increased wheeze]
    - '[non-infective COPD exacerbation], sats 92 baseline'
    - COPD, [increased SABA use], unlabored
    - '[rescue pack failure], COPD, mentating well'
    - COPD, [rhonchi], [sputum volume up]
    - '[Anthonisen type 2 exacerbation], ambulatory'
    - chronic [obstructive pulmonary disease flare], conversant
    - COPD, [reduced exercise tolerance], no cyanosis
    - '[COPD flare], O2 requirement unchanged'
    - '[moderate AECOPD], stable'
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
    - he has [food stuck] in his throat and [can't breathe]
    - his steak went [down the wrong way] and he's [going purple]
    - he [swallowed a marble] and [can't get air in]
    - he is [clutching his neck] at the table, [silent] and wide-eyed
    - I have a [chunk of apple] blocking my [windpipe], can't speak, texting
    - he [choked on a sausage] and has [passed out]
    - a [coin is wedged] in his throat and he's [making high-pitched noises]
    - we're doing [abdominal thrusts] and the [bread won't come up]
    - he [inhaled a Lego] and is [struggling for air]
    - his [dentures slipped down] and are [blocking his airway]
    - I [sucked down] a bottle cap and [can hardly breathe]
    - he was eating popcorn and now he's [wheezing] and [blue-lipped]
    - a [burst balloon] is in his throat and his [cry has no sound]
    - he's [trying to cough] up a marshmallow but [nothing comes out]
    - I'm [choking on candy] and it [won't dislodge]
    - he [aspirated his dinner] and is [spluttering] and [turning grey]
    - I can see a toy [deep in his throat] and he's [not breathing]
    - his [mouth is crammed] with sandwich and he's [suffocating]
    - a [lollipop came off] its stick and he [can't draw breath]
    - five [back blows] haven't cleared the [carrot in his airway]
    - my gum [shot into my windpipe] and I'm [barely getting air]
    - he is [gagging] on a chicken bone and his [breathing is whistly]
    - he was laughing with a mouthful of hot dog and now he's [clutching his throat] with [no air moving], help us
    - he's got a boiled sweet [lodged in his windpipe], I've thumped his back five times and he's [going purple]
    - he's gone rather quiet over his toast, mouth open, [can't cough] or make any noise, and he's looking [a bit blue]
    - one peanut has [gone in wind pipe] while he was eating, he is [unable to breathe] and eyes are rolling
    - I'm alone and there's [steak stuck] in my throat, I [can't breathe] or shout, ramming myself on a chair isn't working
    - he had a bottle cap in his mouth a second ago and now he's [gagging silently] and [going limp] on the rug
    - he eat piece of apple and it [blocks the throat], only small [squeak when breathing] and the face becomes dark
    - he's not making a fuss, but a bit of sausage [went down wrong] and he [hasn't drawn breath] since, should I pat him
    - he [chokin] [goin blue]
    - '[food stuck] he [no sound] help'
    - grape in his [windpipe] back slaps not working
    - he [chocking] heimlick not workin
    - steak... he [cant cough] [cant breathe]
    - he [choked] on some bread and [can't get a breath] in
    - I'm [choking], something went down and [air won't go in]
  brief:
    - he is [choking]
    - he's [choking], [turning blue]
    - '[choking] on food'
    - he has [food stuck], [can't breathe]
    - his [airway is blocked]
    - '[choking], [can''t cough]'
    - he's [choking] on a grape
    - '[something stuck], [no air]'
  clinical:
    - '[choking]'
    - '[airway obstruction]'
    - '[FB aspiration], [stridor]'
    - '[FBAO]'
    - '[inhaled object], [cyanosis]'
    - '[choked] on hot dog, [ineffective cough], abdominal thrusts given'
    - '[food bolus in airway], unable to vocalise'
    - witnessed [aspiration] at meal, [desaturating], suctioned
    - '[foreign body in airway]'
    - '[choking episode], ongoing'
    - '[asphyxia], food'
    - '[tracheal foreign body]'
    - '[complete airway occlusion]'
    - '[laryngeal FB]'
    - '[aspirated foreign body], [distress]'
    - '[cafe coronary]'
    - '[Heimlich unsuccessful], [aphonic]'
    - '[partial upper airway obstruction], [stridulous]'
    - '[universal choking sign], [no air movement]'
    - '[impacted meat] at cords, Magill needed'
    - '[inhaled nut], [unilateral wheeze], [hypoxic]'
    - '[back blows failed], [losing consciousness]'
    - '[denture obstructing airway]'
    - '[bronchial FB], [severe retractions]'
    - '[obstructed airway], [choking]'
    - '[foreign body in trachea], [dusky], back blows unsuccessful'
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
    - he [fell in the lake] and was [unconscious] when we reached him
    - he [sank] in the deep end and [isn't breathing right]
    - we found him [floating] in the hot tub, [unresponsive]
    - he toppled head first [into a water bucket] and came out [limp]
    - I [went under] several times at the beach and [can't stop coughing]
    - he [was drowning] and we [did CPR] on the poolside
    - I got [water in my lungs] when the boat capsized and I'm [wheezing]
    - he was [fished from the canal], [grey] and [spluttering]
    - his head was [below the surface] in the tub and he [won't wake]
    - I was [trapped underwater] in my car and [still can't catch breath]
    - he was [swept away] by floodwater and has [froth at his nose]
    - the undertow [pulled me down] and now I'm [coughing pink foam]
    - he had a [fit while swimming] and [inhaled lots of water]
    - he [fell overboard] and was [submerged] before the coastguard got him
    - I [passed out freediving] and they had to [revive me]
    - he slid out of his float, [went underwater] and was [blue] when lifted
    - he [washed up on shore] [gurgling] and barely conscious
    - I [wiped out surfing], [breathed water] and my [lips are blue]
    - he was [rescued from the reservoir] and is [confused] and [rattling]
    - he lay [in the paddling pool] with his [face underwater], now [drowsy]
    - I [almost drowned] an hour ago and my [breathing is getting harder]
    - he says he's fine but was [under two minutes] and needed [mouth to mouth]
    - he slipped into the garden pond while I answered the door, I've got him out but he's [blue] and [not breathing]
    - the lifeguard [dragged him out] of the surf and he's [frothing at the mouth] and hardly opening his eyes
    - he was only [underwater a few minutes] at the lake and he's out now, just [very drowsy] with a [rattly breath]
    - he [sank in the canal] while bathing and the villagers pulled him out, he is [not responding] and water is coming from his nose
    - I got [held under] when my kayak flipped and [breathed in water], it's probably fine but I [can't catch my breath] and my lips are purple
    - we found him at the [bottom of the pool] at the motel and someone is [pumping his chest], please hurry
    - he [went under] in the bath when I fetched a towel, he's gone quiet and [limp] and only takes the odd [gasp]
    - a rip current took him and he [nearly drowned], he says he'll be okay but he's [bringing up pink froth] and looks grey
    - pulled him from pool [not breathing]
    - he [drownded] [blue] help
    - he [face down] in bath [limp]
    - lake... he [under 4 mins]... [frothing]
    - he [nearly drownd] [gaspin] [sleepy]
    - he [sank] while swimming and is [grey and wheezing] after being fished out
    - he was [drowning] in the canal and now [won't wake properly]
  brief:
    - he is [drowning]
    - he [nearly drowned]
    - '[pulled from water], [not breathing]'
    - he's [face down] in the pool
    - he [went underwater], [won't wake]
    - '[near drowning]'
    - he [drowned] in the bath
    - found [underwater], [blue]
  clinical:
    - '[drowning]'
    - '[near drowning]'
    - '[submersion injury]'
    - '[immersion], [hypoxic]'
    - '[water aspiration], [resp distress]'
    - '[submerged] approx 3 min, [rescue breaths] at scene'
    - pulled from surf, [frothy sputum], [reduced GCS]
    - found [underwater] in bathtub, [cyanotic], crackles throughout
    - '[nonfatal drowning]'
    - '[pool submersion]'
    - '[cold water immersion], [unresponsive]'
    - '[saltwater aspiration]'
    - '[freshwater drowning]'
    - '[bathtub drowning]'
    - '[water rescue], [apneic]'
    - '[shallow water blackout]'
    - '[post drowning ROSC], bystander CPR'
    - '[pulmonary oedema] after [submersion]'
    - '[found floating prone], unknown duration'
    - '[lifeguard resuscitation], [bilateral rales]'
    - '[capsize], [inhaled water], [tachypnoeic]'
    - '[under ice] 10 min, [hypothermic]'
    - '[drowning victim], BVM in progress'
    - '[lake submersion], [foam in airway]'
    - '[nonfatal drowning], [dyspnea]'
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
    - he is [struggling to breathe] and looks frightened
    - I can [see every rib] when he breathes and he's [gasping]
    - his [breastbone sinks] with each breath and he [won't feed]
    - he's [blue around the mouth] and [breathing hard]
    - he [stops breathing] for twenty seconds at a time
    - his [belly and chest seesaw] and he's [going grey]
    - he has bronchiolitis and is [too breathless to suck]
    - he's taking [eighty breaths a minute] and is [sweaty]
    - he [moans on every breath] out and is [hard to wake]
    - he makes a [harsh noise breathing in] even at rest and is [pale]
    - he [can't get enough air] to cry or babble
    - his [collarbones hollow out] as he [fights for breath]
    - his sock monitor shows [oxygen of 82] and he's [puffing]
    - he was born premature and his [breathing is now laboured]
    - he is [leaning forward], [drooling] and [straining for air]
    - his [breaths are slowing] and he's [worn out] from the effort
    - he's [wheezing badly] and his [whole body heaves]
    - his [tongue has gone bluish] and he's [breathing in little sips]
    - he has croup and is now [sucking in] under the ribs and [lethargic]
    - he's [mottled] and his [breathing is ragged]
    - he isn't fussing but there are [long gaps between breaths]
    - he has a chest bug and is [huffing nonstop] with [deep belly pulls]
    - he's [heaving for air] so hard that the skin at his [throat caves in], and he hasn't the puff to cry
    - his [head bobs] with each breath and his [nostrils are flaring], he gave up on his bottle after two sucks
    - he's gone nice and quiet after all that coughing, though his [lips look greyish] and his [chest pulls in deeply] when he breathes
    - he is [breathing very fast] and his [chest is going inside], we applied Vicks but he is [becoming limp]
    - please hurry, he's sitting bolt upright in the crib making a [harsh crowing noise] and [fighting for every breath]
    - probably just the nursery bug, but he [grunts on each breath], his [tummy is pumping] like bellows and he's too worn out to lift his head
    - he [cannot take air], I see all his ribs when he tries and around the [mouth is blue]
    - he had a runny nose at bedtime and now he's [gasping] like he's run a race, with [floppy arms] and eyes half shut
    - his [ribs suckin in] [gruntin]
    - he [cant breeth] too tired 2 cry
    - he [gasping]... [lips grey]... pls
    - croop he [fightin for air]
    - he [head bobbing] [breathing so fast] floppy
    - he is [struggling for air] and his [chest pulls in] under the ribs
    - he has bronchiolitis and is [gasping] and [going grey]
  brief:
    - he's [struggling to breathe]
    - his [ribs are sucking in]
    - '[grunting] with every breath'
    - he [keeps stopping breathing]
    - his [lips are blue]
    - baby [can't breathe]
    - he's [gasping] and [floppy]
    - baby [turning blue]
  clinical:
    - '[severe bronchiolitis]'
    - '[apneic episodes]'
    - '[grunting], [retractions]'
    - '[increased WOB], [hypoxic]'
    - '[cyanotic spell]'
    - '[nasal flaring], [head bobbing], [tracheal tug], not feeding'
    - RSV pos, [marked subcostal recession], sats 86
    - pertussis exposure, [apnoea] with [colour change]
    - '[pediatric respiratory distress]'
    - '[infant apnea]'
    - '[severe retractions]'
    - '[stridor at rest]'
    - '[central cyanosis], infant'
    - '[chest indrawing], severe'
    - '[bronchiolitis], [hypoxia]'
    - '[BRUE], [cyanotic]'
    - '[intercostal recession], [RR 75], [lethargic]'
    - '[see-saw breathing], [tiring]'
    - '[sternal recession], needs high flow'
    - ex-prem, [desats], [bradypnea]
    - '[severe croup], [agitated], poor air entry'
    - '[perioral cyanosis], [expiratory grunt]'
    - '[marked tachypnoea], [unable to feed]'
    - '[paediatric resp failure], [hypotonic]'
    - '[resp distress], [grunting]'
    - '[deep intercostal retractions], [lethargic], RR 70'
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
    - his [throat is swelling shut] and he can [barely inhale]
    - I [can't get air] past the [tightness in my throat]
    - he is [clutching his neck] and [turning blue]
    - my [airway feels blocked] and each breath is harder to drag in
    - he [squeaks loudly] on every breath and his [neck caves in]
    - I feel like I'm [being strangled] and can [only whisper]
    - his [barking cough] has gone quiet and he is [exhausted from breathing]
    - the growth on my voice box is [cutting off my air]
    - he is [suffocating] and pointing at his Adam's apple
    - my [goitre] is squashing my windpipe and I'm [gasping]
    - his [stoma is plugged] with mucus and he is [going purple]
    - I inhaled steam and now my [throat whistles] and is [tightening]
    - he has a [honking noise] breathing in and his [breastbone sinks]
    - my [vocal cords have seized] and I [can't draw breath]
    - he [yanked out his tracheostomy] and we can't get it back in
    - since the ventilator came out my [windpipe is narrowing] and I'm [starved of air]
    - he is [snoring while awake] and [heaving for each breath]
    - the back of my [tongue is ballooning] and [blocking my breathing]
    - he is [clawing at his collar] and making [strangled sounds]
    - I had thyroid surgery and the [wound is bulging] and [choking me]
    - he is calm but his [breath scrapes] going in and his [lips are grey]
    - something is [obstructing my throat] and I [can't speak] or breathe properly
    - he's sitting bolt upright with his chin stuck out, [dribbling] everywhere, and every breath in sounds like a [rusty hinge]
    - I thought it was just tonsils, but I [can't swallow my spit] now and the air [barely squeezes through] when I lean back
    - he is making a [crowing sound] while taking breath and the skin of his [neck is pulling inside], please tell fast what to do
    - don't want to overreact, but the swelling under my jaw has [pushed my tongue up] and breathing is [like through a straw]
    - his barking cough has turned into a [loud rasp] on every breath even lying still and his [lips look dusky], help
    - my [throat becomes more narrow] every minute, voice is almost gone and there is [whistle in my neck] when I pull the air
    - he's being very quiet and good, just [drooling] into a bowl with a muffled voice and [squeaking] as he [strains for air]
    - bit of a nuisance, my [neck has swollen] since the thyroid operation yesterday and it's getting steadily [harder to breathe in]
    - he has loud [stridor] sitting still and his [neck sucks in]
    - my [airway feels blocked] and each breath in makes a [screech]
  brief:
    - my [throat is closing]
    - his [throat is swelling shut]
    - '[drooling], [can''t breathe]'
    - I [can't swallow or breathe]
    - he's [squealing] and [straining to breathe]
    - '[airway closing up]'
    - his [throat's swollen], [can't get air]
    - my [airway is swelling]
  clinical:
    - '[stridor]'
    - '[epiglottitis]'
    - '[severe croup]'
    - '[displaced tracheostomy]'
    - '[airway compromise]'
    - '[stridor at rest], [drooling], tripod position, toxic'
    - '[blocked tracheostomy], unable to pass suction, desatting'
    - '[expanding neck swelling], [muffled voice], noisy inspiration'
    - '[upper airway obstruction]'
    - '[laryngospasm]'
    - '[throat closing]'
    - '[bacterial tracheitis]'
    - '[supraglottitis]'
    - '[inspiratory stridor]'
    - '[biphasic stridor], [tracheal tug], tiring'
    - '[subglottic stenosis], [acute resp distress]'
    - post thyroidectomy [neck hematoma], [dyspnea]
    - laryngeal ca, [critical airway], ENT called
    - '[accidental decannulation], [cyanotic]'
    - '[croup], [marked recession], racemic epi given'
    - '[occluded laryngectomy stoma], [air hunger]'
    - '[glottic swelling], [aphonic], prepare to intubate'
    - '[inspiratory stridor], distressed'
    - '[upper airway swelling], [pooling secretions], agitated'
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
    - out of nowhere my right [chest hurts] and I [can't fill my lungs]
    - he says his [lung has popped] and he's [gulping for air]
    - the scan shows my [lung is deflated] and they said go straight in
    - he lifted weights, felt a [rip in his chest] and is [fighting for breath]
    - it feels like only [one lung is working] and I'm [dizzy]
    - he has emphysema and got [abruptly breathless] with [pain under his armpit]
    - after acupuncture I have [piercing shoulder blade pain] and [shallow breathing]
    - his [windpipe is pushed sideways] and he is [going grey]
    - I took a bong hit and got [searing chest pain] and [trouble breathing]
    - his chest tube stopped bubbling and he is [suddenly suffocating]
    - my neck crunches like [bubble wrap] and I'm [out of breath]
    - he has Marfan's and [sudden side pain] has left him [unable to talk]
    - I sneezed, [something gave] inside my ribs, and I [can't catch my breath]
    - the paramedic hears [silence over one lung] and he's [breathing very fast]
    - mid flight a [dagger pain] hit my chest and I'm still [starving for air]
    - he had a pacemaker fitted and now has [laboured breathing] and [one-sided pain]
    - I have an [air leak] from my lung and it's [getting tighter]
    - half his [chest is blown up] and he [can't inhale]
    - it's probably nothing, but my [chest clicked] and I'm [breathless sitting still]
    - he has cystic fibrosis and thinks a [lung has gone down]
    - since they drained fluid off my lung, [every breath stabs] and I'm [winded]
    - his doctor phoned about a [pneumothorax] on today's x-ray
    - I reached up for a box and something [went ping] inside my chest, now I [can't get air] even sitting still
    - he was just gaming when he clutched his side, now he's [gasping] and only [half his chest moves]
    - I've had a [lung go down] before and this feels much the same, no panic but I can only manage [three words per breath]
    - after one strong cough he got [sudden chest pain] on right side and is [struggling for breath], lips are turning bluish
    - took a big rip off my vape and got a [knife in my chest], I'm [sucking wind] and it's worse by the minute
    - he says he's only winded from landing on the handlebars, but he's [panting harder] and the [skin crackles] round his collarbone
    - suddenly my left lung is like [not opening], there is [sharp pain] and I am [choking for air] after two steps
    - bit odd, I had a [sudden stab] under the shoulder blade getting off the plane and I'm now [too breathless] to cross the room
    - my right side suddenly went [sharp and tight] and I'm [fighting for breath]
    - he has abrupt [one-sided chest pain] and is [breathing in sips]
  brief:
    - my [lung has collapsed]
    - he has [sudden chest pain], [breathless]
    - '[collapsed lung]'
    - I felt my [chest pop], [can't breathe]
    - he has a [punctured lung]
    - '[stabbing chest pain], [gasping]'
    - I think my [lung burst]
    - his [lung collapsed] again
  clinical:
    - '[pneumothorax]'
    - '[tension PTX]'
    - '[collapsed lung]'
    - '[pleuritic CP], [dyspnea]'
    - '[absent breath sounds] L'
    - sudden [unilateral chest pain], [SOB], tall thin smoker
    - '[tracheal deviation], [hypoxic], hyperresonant on R'
    - '[subcutaneous emphysema] and [dyspnoea] post line insertion'
    - '[spontaneous pneumothorax]'
    - '[PTX]'
    - '[hemopneumothorax]'
    - '[tension pneumo]'
    - '[lung collapse]'
    - '[ruptured bulla]'
    - '[pneumomediastinum], [SOB]'
    - '[recurrent pneumothorax]'
    - '[decreased air entry] R, [acute dyspnea]'
    - CXR [large apical pneumo], for chest tube
    - '[iatrogenic PTX] post thoracentesis'
    - '[mediastinal shift], needle decompression by EMS'
    - '[asymmetric chest rise], [tachypneic]'
    - '[chest tube dislodged], [desaturating]'
    - '[absent lung sliding] on POCUS, [breathless]'
    - '[surgical emphysema], [pleuritic pain], known blebs'
    - '[spontaneous pneumothorax], [SOB]'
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
    - he is [hacking up blood], lots of it, and it won't stop
    - I've filled half a mug with [blood from my lungs]
    - he's [drowning in blood] each time he coughs
    - I keep coughing out [clots like liver] and feel [lightheaded]
    - his pillow and sheets are [drenched in blood] from coughing
    - there's [blood gushing] up my windpipe and I [can't breathe]
    - he has a chest tumour and has started [haemorrhaging] through his mouth
    - since my bronchoscopy I'm [coughing handfuls of blood]
    - he [coughs scarlet] every few seconds and is [white as paper]
    - I take warfarin and am [spitting up blood] from my chest nonstop
    - he [collapsed] after [coughing a bucketload] of blood
    - my cystic fibrosis has caused a [major lung bleed]
    - his chest is [gurgling] and [blood runs out] with every cough
    - it isn't streaks, I'm coughing [solid fresh blood] by the ladle
    - he has [splattered the walls] with the [blood he's coughing]
    - a [vessel has burst] in my lung and [blood keeps rising]
    - he's gone through a toilet roll catching [coughed up blood]
    - sorry to bother you, I've [coughed several ounces] of [crimson blood]
    - his suction canister is [filling with blood] from his airway
    - I'm [bringing up blood] in big gulps and my [heart is pounding]
    - he is [bleeding heavily] from his chest when he coughs and is [clammy]
    - I'm [wheezing] and [coughing foamy blood], a whole basin so far
    - I had a coughing fit in the garage and [bright frothy blood] came up, it's [filled a cereal bowl] and there's more coming
    - he's [hacking up pure blood] all over the bedsheets and I can hear it [gurgling in his chest], please be quick
    - I feel fairly calm, but each cough brings a [mouthful of red] and I'm on my [second soaked towel]
    - he was treated for TB earlier and now [fresh blood with cough] is coming, nearly [two steel glasses] in ten minutes
    - he has a lung tumour and says not to ring anybody, but he's [coughed half a basin] of [blood and clots]
    - I'm [drowning in blood] every time I cough, the sink looks like a crime scene and I [can't catch my breath]
    - from his lungs comes [very much blood] when he coughs, not lines but [like open tap], his shirt is all red
    - I had a lung biopsy yesterday and seem to be [bringing up blood] rather freely, about [a mugful] so far
    - he keeps [hacking up fresh blood], lots of it, and looks white
    - I can't stop [coughing big clots] and it's [hard to breathe]
  brief:
    - I'm [coughing up lots of blood]
    - he's [coughing up blood clots]
    - '[coughing blood], [won''t stop]'
    - I [coughed a cupful of blood]
    - he's [choking on blood]
    - '[coughing mouthfuls of blood]'
    - his [cough is pouring blood]
    - I'm [coughing blood] [heavily]
  clinical:
    - '[massive hemoptysis]'
    - '[frank haemoptysis], ongoing'
    - '[pulmonary hemorrhage]'
    - '[coughing blood], [SOB]'
    - '[trach bleeding], brisk'
    - '[hemoptysis] approx 300 ml, known lung ca'
    - '[expectorating clots], on apixaban, sats falling'
    - bronchiectasis, [large volume bleed], [gurgling airway]
    - '[gross hemoptysis]'
    - '[large volume haemoptysis]'
    - '[airway bleeding]'
    - '[alveolar haemorrhage]'
    - '[coughing up clots]'
    - '[active hemoptysis]'
    - '[lung bleed]'
    - '[life-threatening hemoptysis]'
    - '[profuse haemoptysis], [hypotensive], crossmatch sent'
    - '[tracheoinnominate fistula] suspected, [pulsatile bleed]'
    - aspergilloma, [copious hemoptysis], for embolization
    - '[bronchial artery bleed], [hypoxic]'
    - post bronch [hemorrhage], [aspirating blood]
    - CF, [cupfuls of blood] coughed
    - '[endobronchial tumor bleeding], [resp distress]'
    - '[bright red expectoration] 500 mL, [pale]'
    - '[large hemoptysis], [hypoxic]'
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
    - I noticed [a bit of blood] in my mucus when I coughed, breathing's fine
    - his [phlegm is rusty] with a [touch of blood], he seems comfortable
    - there was a [dot of blood] in the tissue after my coughing fit
    - he hawked up a [loogie with blood] in it, only a little
    - my catarrh has [tiny red veins] running through it
    - he has bronchitis and his green gunk is [laced with blood], not much
    - I [taste blood] when I cough and see a [faint pink stain]
    - he coughed one [pea-sized clot] and nothing since, no breathlessness
    - my [sputum is speckled] with red but my chest doesn't hurt
    - he worked with asbestos and now coughs [wisps of blood]
    - I vape and have started seeing [reddish strands] in my phlegm
    - his bronchiectasis is producing [slightly bloody sputum], he's walking about normally
    - a [drop of blood] came up with my cough and I'm not dizzy
    - he left a [smudge of blood] on his napkin after coughing
    - since returning from abroad I have a [lingering cough] with [blood traces]
    - his spit is [marbled with red] after coughing, mostly mucus though
    - I'm terrified, I [coughed a pinhead] of blood, though I feel well
    - he has a [tinge of blood] in the stuff off his chest
    - my phlegm had a [ribbon of blood] in it twice today
    - he gets [occasional blood spots] when he coughs hard, no thinners
    - I spat [pinkish mucus] from my chest with [a few streaks], not frothy
    - his hacking cough brings up [dark bloody bits], barely a fingernail's worth
    - I cleared my chest into the sink this morning and there were [red threads] in the gunk, it's happened three times but I'm not short of breath
    - he's had a [cough] for weeks and today I found [rusty red spots] in his hanky, he's pottering about the shed as usual
    - since four days [little blood] is coming [mixed in sputum] when I cough, with evening sweats, breathing is alright
    - I hocked up a loogie at work with [bloody swirls] in it and again at lunch, less than a teaspoon and no chest pain
    - he smokes a pack a day and just admitted his morning [phlegm has blood flecks] since Sunday, he can still climb the stairs fine
    - when I cough strong, in the mucus is [thin line of blood], yesterday and also today, it is not from nose and I walk normal
    - my chest infection seemed to be clearing but now what I bring up is [tinged with red], only traces and I don't feel faint
    - his tissues have [small crimson smears] after each [coughing fit] today, no clots or mouthfuls, and he's sitting up talking comfortably
    - my cough has started producing [blood-streaked phlegm], no trouble with my breath
    - he keeps finding [small bloody streaks] in his mucus but seems well
  brief:
    - my [phlegm has blood streaks]
    - he [coughed a speck of blood]
    - '[blood streaked phlegm]'
    - I [coughed a little blood]
    - his [phlegm is blood tinged]
    - '[specks of blood] when coughing'
    - I have [blood flecks] in my phlegm
    - he coughed up a [streak of blood]
  clinical:
    - '[blood streaked sputum]'
    - '[scant hemoptysis]'
    - '[minor haemoptysis], stable'
    - '[blood tinged phlegm]'
    - '[cough], r/o [TB]'
    - '[flecks of blood] in sputum, no SOB, no anticoagulants'
    - smoker, [streaky haemoptysis], [weight loss], needs CXR
    - '[trace hemoptysis] after coughing fits, no CP'
    - '[blood in sputum]'
    - '[mild hemoptysis]'
    - '[bloody phlegm], small amount'
    - '[rust colored sputum]'
    - '[small volume haemoptysis]'
    - '[blood flecked mucus]'
    - '[nonmassive hemoptysis]'
    - '[bloodstained expectorate], scant'
    - bronchitis with [blood streaking], sats normal
    - '[single episode hemoptysis], under 5 mL'
    - '[intermittent haemoptysis], ex-smoker, no distress'
    - '[pink tinged sputum], [night sweats], AFB needed'
    - '[productive cough], [specks of blood], comfortable'
    - '[hemoptoic sputum], minimal, haemodynamically stable'
    - bronchiectasis, [spotting in sputum], no dyspnoea
    - '[dime sized clot] coughed once, VSS'
    - '[small volume hemoptysis]'
    - '[sputum streaked red] x3, comfortable, sats normal'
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
    - his [cough sounds like barking] and he's [feverish], breathing easily between bouts
    - he sounds like a [sea lion] when he coughs but isn't working to breathe
    - he has a [croupy cough] and a [croaky cry], lips nice and pink
    - he [squeaks when upset] and it stops once he calms down
    - his cold has [gone to his chest] and he's [wheezing lightly]
    - he tested positive for [RSV] and has a [wet cough] and shorter feeds
    - the steamy bathroom helped his [harsh barky cough] only a bit
    - his chest [purrs and rattles] and he's [drinking less], still alert
    - he has a [foghorn cough] that kept him up, no gasping
    - he is a [happy wheezer] but is [leaving his milk]
    - daycare thinks he has [bronchiolitis], he's [chesty] but not pulling in
    - he [yelps like a dog] with each cough and has [lost his voice]
    - he keeps [pausing feeds to cough] and sounds [congested in the chest]
    - his [breathing is musical] with this virus, though he's sitting up playing
    - he has [coughing spasms] ending in a [whoop], colour stays normal
    - the pharmacist heard a [wheeze] and said get him checked today
    - he has a [hollow metallic cough] and a [temp], no drooling
    - he's [bringing up mucus] with a [bubbly chest], nostrils not flaring
    - his [seal cough] is back for a second night, he breathes quietly asleep
    - he has a [viral wheeze] and is [off his food] but babbling
    - I feel a [rumble in his back] as he breathes and he's [hot], not struggling
    - he has [mild croup] and [sounds husky], swallowing his drinks okay
    - he's been [honking like a goose] since midnight and his [cry is hoarse], but he's pink and breathes quietly on my lap
    - he caught the nursery cold and now his [chest whistles], he's still smiling but [leaving half his milk]
    - he is having [dog-like cough] since last night with mild fever, no chest indrawing, and he is taking sips nicely
    - his sniffles have turned into a [crackly chest] and he [breathes a bit quicker], ribs aren't pulling in and nappies are wet
    - he makes a [raspy noise] only when he's worked up, plus a [harsh brassy cough], and the cold porch air helped some
    - he has third day of cold and now [small whistle] when breathing out, he [drinks less] but plays and colour is good
    - he sounds like a [sea lion] every time he coughs and has [lost his voice], though he's sitting up watching cartoons
    - he picked up RSV at daycare and is [wheezing] and [pausing during feeds] to cough, still alert with no grunting or blueness
    - he has a [seal-like cough] and [croaky cry] but breathes calmly on my lap
    - he is [wheezing] a little and [off his feeds], still lively
  brief:
    - he has [croup]
    - he has a [barking cough]
    - '[croupy cough], breathing okay'
    - he's [wheezy], [feeding less]
    - he has [bronchiolitis]
    - '[seal like cough]'
    - his [cough sounds like barking]
    - '[croup], alert and pink'
  clinical:
    - '[croup]'
    - '[barky cough]'
    - '[bronchiolitis], no distress'
    - '[RSV], [reduced feeds]'
    - '[first wheeze], alert'
    - '[croupy cough], no stridor at rest, needs dex'
    - '[wheeze] and [coryza], feeds 60 percent, pink'
    - '[paroxysmal cough] with [post-tussive emesis], no apnea'
    - '[mild croup]'
    - '[laryngotracheitis]'
    - '[seal-like cough]'
    - '[viral induced wheeze]'
    - '[RSV bronchiolitis]'
    - '[barking cough], [fever]'
    - '[spasmodic croup]'
    - '[laryngotracheobronchitis], mild'
    - '[bronchiolitic cough], no retractions, sats normal'
    - '[stridor when agitated] only, Westley 1'
    - '[scattered crackles], [wheeze], normal WOB'
    - '[hoarse cry], [bark], settled at rest'
    - '[WARI], no recession, tolerating fluids'
    - hMPV positive, [wheezy], [smaller feeds]
    - '[pertussis] suspected, [coughing bouts], no cyanosis'
    - '[chest congestion], [mild tachypnea], interactive'
    - '[moderate croup], settled'
    - '[barking cough], [febrile], no retractions, interactive'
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
    - I've had the same [nagging cough] for months and nothing about it has changed
    - he [saws logs] all night and wants to try a mouthguard
    - my [snoring] gets louder after wine or when I lie on my back
    - he has had a [frog in his throat] for years
    - ever since starting lisinopril last year I get an [irritating little cough]
    - he thinks he has [sleep apnoea] and wants a referral, fine when awake
    - I want [nicotine patches] to get rid of my old [cigarette hack]
    - he gets a [winter cough] every year and breathes perfectly well
    - perfume and cold air have always set off my [tickly cough]
    - he needs [new CPAP tubing] and filters for his machine
    - my [lifelong catarrh] makes me cough first thing, no worse than usual
    - he [snorts in his sleep] and nasal strips haven't helped
    - I've been banished to the spare room for my [snoring]
    - he has a [nervous cough] before meetings, has done for decades
    - my [chronic bronchitis] is stable and I'm just after a review
    - he [ahems constantly] and it annoys his coworkers, no other symptoms
    - talking a lot gives me a [dry cough], it's been so for ages
    - his [snores rattle the windows], it's killing us, though he feels great
    - my [long-term cough] had a clear x-ray and I'd like other ideas
    - he has an [allergy cough] around the cat, same as ever
    - my watch says I [snore] and I'm a bit [groggy most mornings]
    - he has a [longstanding phlegmy cough] from his pipe, no blood or breathlessness
    - I've had a [tickly cough] most mornings since the winter before last, it's no worse and I still cycle to work
    - he [saws logs] all night and has done for a decade, we've tried nose strips and a special pillow without any luck
    - I keep fretting about my [nagging cough] of three years, though the x-ray was clear and there's no blood or weight loss
    - his [snoring] is going to be the death of me, it's been rattling the windows for years and he wakes up fresh as a daisy
    - since many years I am having [dry cough] in dusty season, no breathlessness or fever, I would like one general checkup
    - he's forever [clearing his throat] and has a [little hack] after meals, same as always, and he walks five miles without puffing
    - the lads on the fishing trip recorded me [snoring like a walrus], apparently I always have, so would a mouth guard help
    - I had pneumonia ten years ago and have [coughed a bit] on cold mornings ever since, no chest pain and nothing has changed
    - I have a [lingering dry cough] that hasn't changed in months and feel well
    - his [snoring] has got louder since he gained weight
  brief:
    - I [snore]
    - he [snores loudly]
    - '[snoring] at night'
    - I have a [smoker's cough]
    - he's always [clearing his throat]
    - '[same cough for years]'
    - my [snoring] annoys everyone
    - he has his [usual morning cough]
  clinical:
    - '[chronic cough]'
    - '[loud snoring], chronic'
    - '[upper airway cough], chronic'
    - '[smoking cessation] advice'
    - '[CPAP supplies]'
    - '[ACE inhibitor cough], no hemoptysis, no wt loss'
    - '[?OSA], daytime tiredness, requests sleep clinic referral'
    - stable COPD, [spirometry due], no change in sx
    - '[longstanding dry cough]'
    - '[smoker''s cough]'
    - '[habitual throat clearing]'
    - '[sleep study] request'
    - '[reflux cough]'
    - '[sleep apnea] follow-up'
    - '[tobacco cessation]'
    - '[persistent cough] x1 year, CXR clear'
    - '[PND cough], unchanged, no red flags'
    - '[ramipril cough], wants alternative'
    - '[CPAP mask refit], otherwise well'
    - '[primary snoring], asks re mandibular splint'
    - '[chronic bronchitis] at baseline, annual review'
    - '[LPR], [throat tickle] for months'
    - '[obstructive sleep apnoea] screening, [polysomnography referral]'
    - '[longstanding cough], unchanged'
    - '[throat clearing] for months, normal CXR, well'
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
    - some juice went [down the wrong pipe] and I'm totally okay now
    - he has the [hiccoughs] after bolting his dinner
    - I [inhaled my own spit], coughed a moment and it passed
    - he [laughed while drinking] and sprayed milk, breathing normally since
    - holding my breath hasn't cured these [hiccups], nothing else is wrong
    - he [retched on a noodle], cleared it himself and asked for more
    - pepper [caught my throat] for a few seconds and then settled
    - he got a [mouthful of bathwater], coughed twice and is singing again
    - I had a [runner's cramp] in my side that eased with walking
    - he keeps going [hic] every minute but is comfortable
    - a bit of rice [tickled my windpipe], I coughed it up, all clear
    - he [gulped seawater] while paddling and went straight back to his sandcastle
    - my [diaphragm keeps jumping] with [hiccups] since that spicy curry
    - he [sputtered] on his soup for a second and is chatting normally
    - I [gagged on a vitamin] but it went down and I feel fine
    - he had a [quick sneezing fit] from flour and it's over
    - a whiff of hairspray made me [cough for a moment], no symptoms now
    - he scared us silly [coughing on popcorn] but spat it out and is fine
    - I get [burps and hiccups] whenever I chug beer
    - he [swigged too fast] and his [eyes watered], right as rain now
    - coffee went [down the wrong hole] at breakfast, no cough or wheeze since
    - he [gagged on his toothbrush] and was laughing straight afterwards
    - I laughed with a mouthful of tea and [spluttered] for a few seconds, all clear now and I've finished my sandwich
    - he's been [hiccupping] on and off since he gulped a fizzy drink, and he finds it hilarious
    - I thought I was a goner when some [water went down wrong] at lunch, but one good cough fixed it and I'm breathing normally
    - after eating spicy biryani I am getting [hiccups] for one hour, no pain or anything, any home remedy please
    - he [coughed on a crumb] this morning and it scared me silly, he never choked or changed colour and has been singing ever since
    - I've tried holding my breath and a spoon of sugar but these [hiccups] keep popping back, otherwise I feel great
    - he drank juice too quick and [coughed little bit], after one minute all normal and now he is dancing
    - he swears these [hiccups] will be the death of him, they began after dessert and he's still chatting and drinking happily
    - he had a [short splutter] on his juice and is now chatting away
    - I get [bouts of hiccups] when I eat too quickly, nothing else
  brief:
    - I have [hiccups]
    - he has [hiccups]
    - '[annoying hiccups]'
    - my [drink went down wrong], fine now
    - he [spluttered], fine now
    - '[coughed on a crumb], okay now'
    - I keep [hiccuping]
    - his [water went down wrong], all fine
  clinical:
    - '[hiccups]'
    - '[brief gagging], resolved'
    - '[singultus], well'
    - '[side stitch], resolved'
    - '[spluttered on drink], asymptomatic'
    - '[coughed on water], self cleared, lungs clear, eating normally'
    - '[swallowed pool water], no submersion, no cough, playful'
    - '[transient cough] after dust exposure, now symptom free'
    - '[hiccoughs]'
    - '[benign hiccups]'
    - '[gagging episode], well'
    - '[transient sputtering]'
    - '[exercise stitch]'
    - '[hiccups] after meal'
    - '[momentary cough], resolved'
    - '[sneezing fit], settled'
    - '[drink down wrong way], now asymptomatic'
    - '[gagged on tablet], swallowed, tolerating fluids'
    - '[diaphragmatic spasm] post soda, comfortable'
    - '[bathwater swallowed], no immersion, chest clear'
    - '[brief throat irritation] from pepper, gone'
    - '[coughed on saliva], back to baseline'
    - '[ETAP] while running, fully resolved'
    - '[self-limited splutter], no colour change, reassurance'
    - '[hiccoughs] after meal'
    - '[gagged on food], spat out, no colour change, well'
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
    - I'm [on the mend] from pneumonia and just want my lungs checked
    - he is at the [tail end] of his bronchitis and feels good
    - my [cough is fading] nicely since the amoxicillin
    - he has [turned the corner] after his chest cold and wants a school note
    - I was told to book a [six week scan] after my lung infection cleared
    - he is [nearly over] the flu, with an [occasional cough]
    - my [mucus has turned clear] and I'm asking when I can swim again
    - he came home after pneumonia, is thriving and needs his [post-discharge visit]
    - I've [bounced back] from covid and want a [fit to fly] letter
    - his [energy is returning] after walking pneumonia, no more fevers
    - I finished the z-pack and am [ninety percent better]
    - he is [convalescing well] and wonders if he can drop the inhaler
    - my chest bug is gone apart from a [slight huskiness]
    - he is [much improved] since RSV and only [coughs when laughing]
    - pneumonia nearly killed me last spring, I'm great now and due a [check-up]
    - his [rattle has gone] and he wants the [all clear] for football
    - I'm [getting my strength back] after a lung infection and want diet tips
    - he [naps a bit more] since his bronchitis but improves daily
    - my [lingering cough] is less each week and I breathe easily
    - he [shook off] his chest infection and needs his [sick note] closed
    - I'm [recuperating] from whooping cough and ask whether I'm still contagious
    - he responded well to doxycycline and is here for the [planned review]
    - I'm over the worst of that bronchitis and back at the allotment, just a [leftover tickle] when I talk for too long
    - he finished the amoxicillin on Friday and is eating like a horse again, only [clears some phlegm] first thing in the morning
    - my chest infection is almost cured, fever is gone since ten days, only [mild dry cough] is there and doctor told to come for review
    - I keep fretting that the pneumonia will come back because I [tire a bit early], but every day is better and my breathing's easy
    - he was really poorly on oxygen two months ago, he's now swimming again and just needs his [repeat chest film] booked
    - kicked that nasty chest crud last week and I'm hiking again, just need a [clearance note] for the [odd cough] that's hanging on
    - my lungs was sick in last month, now I walk to market without stop and have only [small cough sometimes], each week less
    - I'm nervous that he still has a [slight morning cough] after his chest infection, though it's fading, with no blood, fever or puffing
    - my chest infection has cleared apart from an [occasional cough]
    - he is on the mend after pneumonia and here for his [planned review]
  brief:
    - my [chest infection is clearing]
    - his [cough is getting better]
    - '[leftover cough], feeling better'
    - I'm [getting over bronchitis]
    - he's [recovered from pneumonia]
    - '[chest infection nearly gone]'
    - my [cough is almost gone]
    - he's [much better] after antibiotics
  clinical:
    - '[pneumonia follow-up], improved'
    - '[resolving bronchitis]'
    - '[repeat CXR], well'
    - '[residual cough], improving'
    - '[post covid check]'
    - completed abx for CAP, afebrile, no SOB, [recheck]
    - recovered LRTI, lungs clear, needs [work clearance]
    - '[mild post viral fatigue], improving weekly, sats normal'
    - '[post pneumonia review]'
    - '[postinfectious cough]'
    - '[resolved LRTI]'
    - '[bronchitis recheck]'
    - '[convalescent] visit'
    - '[follow-up chest film]'
    - '[post-viral cough], settling'
    - '[influenza recovery]'
    - '[PNA f/u], asymptomatic, room air'
    - '[interval CXR] to confirm resolution'
    - '[treated chest infection], back to baseline'
    - '[fit note] after pneumonia, recovered'
    - '[minimal clear sputum], course finished, apyrexial'
    - '[hospital follow-up], consolidation cleared, feels well'
    - '[resolving URTI cough], appetite returned'
    - recovered covid, [return to sport] advice
    - '[chest recheck], asymptomatic'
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
    - I'm a couch potato and [huff and puff] if I run for the bus
    - he has [never been sporty] and [lags behind] on bike rides
    - my [cardio is terrible] after years at a desk, no pain or anything
    - he is [out of condition] and wants a [gym programme]
    - I [get gassed] playing basketball, always have, and recover quickly
    - he wants to [build endurance] before a charity trek
    - my watch says my [aerobic fitness is low], though I feel well
    - he [needs a breather] halfway up mountains, no different from last year
    - I've been [heavy and inactive] for a decade and want to start exercising
    - he [runs out of steam] in the second half of football, as always
    - burpees absolutely destroy me because I'm [so unfit], fine in daily life
    - he needs a [respirator fit medical] for his job, no complaints
    - I've [lost my fitness] since lockdown and want advice on jogging
    - he [pants after hard rowing] like anyone would and wants reassurance
    - I'd like to [improve my lung capacity] for swimming lengths
    - he has [let himself go] and gets [pooped after tennis], nothing new
    - I [can't jog a mile] and never could, walking is no problem
    - he wants a [baseline peak flow] for the fire service application
    - my beer belly has [slowed me down] on the squash court over the years
    - he gets [knackered at bootcamp] but is back to normal within minutes
    - I [breathe hard lugging furniture] upstairs, same as I have for years
    - he's after a [fitness assessment] before hiring a personal trainer
    - I've had a desk job for a decade and get [a bit puffed] by the fourth floor, I'd like help getting fitter
    - he has always been [last up the hill] on family rambles, a short breather and he's off again, nothing has changed
    - spin class nearly killed me, ha, I've been [unfit] forever, no chest pain and I was fine by the time I'd found my locker
    - due to sedentary lifestyle my [stamina is low] from many years, daily walking is no problem but jogging makes me tired
    - he's a total couch potato and [huffs a little] hauling mulch, same as every spring, and wants an exercise plan
    - I keep worrying it's my heart though all the tests were clear, I've just [tired quickly] at five-a-side ever since I quit training years back
    - I do no sport since school and when I run for tram I [breathe fast] one minute, it was always so
    - he frets about being [out of condition] because he flags in the second set of tennis, as he has for years, never dizzy or wheezy
    - my [fitness is low] after a desk job and I pant only when I run
    - he is [deconditioned] after a lazy year and wants advice on starting exercise
  brief:
    - I'm [out of shape]
    - he is [unfit]
    - '[poor fitness]'
    - I always [puff on steep hills]
    - he gets [winded sprinting]
    - '[low stamina] for years'
    - I want to [get fitter]
    - he's always been [out of condition]
  clinical:
    - '[deconditioning]'
    - '[spirometry] request'
    - '[low stamina], chronic'
    - '[dive medical]'
    - '[mouth breathing], habitual'
    - '[winded on heavy exertion] only, unchanged for years'
    - sedentary, [poor fitness], no CP, no wheeze, wants advice
    - '[occupational lung screen], asymptomatic, normal exercise tolerance'
    - '[physical deconditioning]'
    - '[unfit], longstanding'
    - '[exercise counseling]'
    - '[sedentary lifestyle]'
    - '[fitness assessment]'
    - '[PFT] request'
    - '[respirator clearance]'
    - '[poor endurance], chronic'
    - '[low aerobic capacity], no cardiac sx'
    - '[puffed on sprinting] only, lifelong'
    - '[physical inactivity], overweight, wants gym referral'
    - '[baseline peak flow] for employment'
    - MRC grade 1, [breathless strenuous exercise]
    - '[detrained] runner, ADLs unaffected'
    - '[preparticipation screen], asymptomatic'
    - '[pulmonary function screening], pre-altitude trek, well'
    - '[PFT referral], well'
    - '[reduced fitness] with wt gain, no SOB in daily activities'
  extras: [weight gain, stiff legs, snoring, low energy, poor diet]

- name: severe altitude sickness
  level: EMERGENCY
  system: breathing
  ages: [14, 75]
  onset: hours
  vitals: [tachycardia, low_oxygen]
  lay:
    - "at high camp his [chest gurgles] and [lips are blue]"
    - "he's [walking like a drunk] near the summit"
    - "[pink spit] and [breathless lying still] at base camp"
    - "we [can't rouse him] in the mountain hut"
    - "he's [hallucinating] since we crossed the high pass"
    - "I'm [drowning in my lungs] up on Kilimanjaro"
    - "just [too clumsy to stand] at this altitude"
    - "he's peaceful, [sleeping through shaking], up at Everest camp"
    - "mild nuisance, [frothy cough] and [grey lips] since ascending"
    - "thin air, [splitting head], he [doesn't recognise us]"
    - "he [can't sit upright] or [think straight] at summit camp"
    - "we flew into Leh and drove straight higher, now he is [panting at rest] and [bubbling sound] is coming from chest"
    - "he insists he's only tired from the climb, but he's [putting boots on hands] and [topples over] when he sits up"
    - "I've had to sleep sitting up in the tent and now I'm [coughing rusty foam] and [can't finish a sentence]"
    - "his mountain headache got worse all night, he [vomited] repeatedly and this morning he [only grunts]"
    - "I hate to spoil the trek, but at five thousand metres I [can't walk straight] and I'm [seeing people] who aren't there"
    - "third day at the high ski resort and he's [gasping in bed] with [purple fingernails] and a wet rattle"
    - "the porters are carrying him off the glacier because his [legs fold] and he's [talking gibberish], the diamox did nothing"
    - "since arriving at the mine in the Andes I have [no air] even sitting, and my [tongue is blue]"
    - "he's no trouble, lying quietly in the lodge below the pass, only he's [wet himself] and is [hard to wake]"
    - "he's [confused] and [very breathless] high on the mountain"
    - "we climbed too quickly and now he [can't breathe] even resting and is [coughing pink froth] in the tent"
  brief:
    - he has [severe altitude sickness]
    - I [can't breathe] at altitude
    - '[altitude sickness], [confused]'
    - I'm [coughing pink froth] at altitude
    - he [collapsed] near the summit
    - '[blue lips] at high camp'
    - he's [staggering] and [drowsy] at altitude
    - I'm [breathless lying still] at altitude
  clinical:
    - "[HAPE], [dyspnoea at rest], crackles"
    - "[HACE], [truncal ataxia], [drowsy]"
    - "rapid ascent to 5000 m, [cyanosis], [frothy sputum]"
    - "[high-altitude cerebral oedema], obtunded"
    - "[high-altitude pulmonary edema], [hypoxic]"
    - "[severe altitude illness], [altered mental status]"
